// The engine's interface to a programmed species. A controller answers for all the animals of one
// species, at once and in whatever way it likes: by running JavaScript, by asking another process,
// or from a recording.

import type { Appearance } from "../../scenario/setup.ts";

/** What `attack` answers, in place of an index of `ATTACKS`, to lose a fight. Two such tie. */
export const GIVE_UP = 3;

/** What a species did wrong. Answering with one forfeits the game: all its animals die there. */
export interface Fault {
  /** A sentence, safe to print. */
  readonly cause: string;
  /** The line of its file, where that is known. */
  readonly line?: number;
}

/** A fault that cost a species a game. */
export interface Forfeit extends Fault {
  /** The species, as an index of the roster. */
  readonly species: number;
  /** The game, counted from 1. */
  readonly game: number;
  /** The turn, or -1 if it was before the first. */
  readonly turn: number;
}

/**
 * What the engine shares with a controller, game after game. The species' own animals are numbered
 * from 0. The arrays are the engine's, and only `steps` may be written to.
 */
export interface Seat {
  /** The species, as an index of the setup's programs. */
  readonly program: number;
  /** The species, as an index of the roster. */
  readonly species: number;
  /** How many animals it starts with. */
  readonly count: number;
  /** The number that its first animal has among all the animals of the game. */
  readonly firstAnimal: number;
  /** The board's cells from west to east. */
  readonly width: number;
  /** The board's cells from north to south. */
  readonly height: number;
  /** How many turns a game has. */
  readonly turns: number;
  /** By species of the roster, how it looks. */
  readonly appearances: readonly Appearance[];
  /** By animal, its index in `occupants` before this turn's moves, or 0 once it is dead. */
  readonly places: Int32Array;
  /**
   * At `place + dy * stride + dx`, with `dx` and `dy` from -1 to 1, what an animal sees: 0 for
   * nobody, or a species plus 1. Edges wrap. A shared starting cell shows the first of its species,
   * so take the middle of a view to be `species`.
   */
  readonly occupants: Uint8Array;
  /** The distance between two rows of `occupants`. */
  readonly stride: number;
  /** By animal, where `move` puts the step that it chose, as an index of `STEPS`. */
  readonly steps: Uint8Array;
}

/**
 * Plays one programmed species. It is never asked about a dead animal, or after a fault. A method
 * that throws ends the whole run.
 */
export interface Controller {
  /** Starts a game afresh. `seed`, below 2^32, is this species' own for this game. */
  begin(game: number, seed: number): Fault | undefined;
  /** Called on every species before any `move` of the turn, so that processes can think at once. */
  prepare?(turn: number): void;
  /** Chooses the step of each living animal. */
  move(turn: number): Fault | undefined;
  /**
   * Chooses an animal's attack, as an index of `ATTACKS` or `GIVE_UP`. `opponent` is the other's
   * number among all the animals of the game.
   */
  attack(animal: number, opponentSpecies: number, opponent: number): number | Fault;
  /** Called once for each `begin`: after the last turn, a fault or an error, or on quitting. */
  end?(): void;
}

/** Makes the controller of a seat. It is called once for each programmed species of an engine. */
export type ControllerFactory = (seat: Seat) => Controller;

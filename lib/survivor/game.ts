import type { ControllerFactory, Forfeit } from "./engine/programmed/controller.ts";
import { createEngine, type Engine } from "./engine/engine.ts";
import { NOBODY } from "./engine/world.ts";
import { controllersOn } from "./programs/controllers.ts";
import type { Host } from "./programs/program.ts";
import { checkGames, type Entrant, type Setup } from "./scenario/setup.ts";
import { type Attack, ATTACKS } from "./scenario/species.ts";

/** What an animal does in a fight. Only a programmed one can give up. */
export type FightChoice = Attack | "give up";

/** The choices by the numbers that the engine has for them. */
export const FIGHT_CHOICES: readonly FightChoice[] = [...ATTACKS, "give up"];

/** A fight. Its species are indexes of the roster. */
export interface Fight {
  /** The turn, counted from 0. */
  readonly turn: number;
  /** The cell, as y * width + x. */
  readonly cell: number;
  /** The species of the animal that won. */
  readonly winner: number;
  /** The species of the animal that died. */
  readonly loser: number;
  /** The number of the animal that died, as `forEachAnimal` gave it. */
  readonly animal: number;
  /** The number of the animal that won. */
  readonly winningAnimal: number;
  /** What the winner played. */
  readonly winnerAttack: FightChoice;
  /** What the loser played. */
  readonly loserAttack: FightChoice;
}

/** Which game of a setup to play, and where its programmed species run. */
export interface GameOptions {
  /** The game's number, counted from 1, as in a tournament. The default is 1. */
  readonly game?: number;
  /** Runs the setup's programmed species. It is needed only if there are some. */
  readonly host?: Host;
  /** Plays the programmed species in place of a host, as a replay does. */
  readonly controllerOf?: ControllerFactory;
}

/** What plays a setup's programmed species, by these options. */
export function controllersOf(setup: Setup, options: GameOptions): ControllerFactory | undefined {
  return options.controllerOf ?? controllersOn(setup, options.host);
}

/** The engine and the number of the game that these options ask for. */
export function prepareGame(setup: Setup, options: GameOptions): { engine: Engine; game: number } {
  const game = checkGames(options.game ?? 1, "The game");
  return { engine: createEngine(setup, { controllerOf: controllersOf(setup, options) }), game };
}

/**
 * One game, played turn by turn.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * const game = new survivor.Game({ scenario: survivor.SCENARIOS.wild, seed: 7 });
 * let deaths = 0;
 * while (game.step()) deaths += game.fights.length;
 * assert.equal(game.turn, 1000);
 * assert.equal(game.census.reduce((sum, alive) => sum + alive), 300 - deaths);
 * ```
 */
export class Game {
  /** Every species, in the order that `census` and fights refer to. */
  readonly roster: readonly Entrant[];
  readonly #engine: Engine;
  #turn = 0;
  #earlierFights = 0;

  /** Places the animals. */
  constructor(setup: Setup, options: GameOptions = {}) {
    const { engine, game } = prepareGame(setup, options);
    this.#engine = engine;
    this.roster = engine.world.roster;
    engine.begin(game);
  }

  /** The board's cells from west to east, which a scenario may leave to "auto". */
  get width(): number {
    return this.#engine.world.width;
  }

  /** The board's cells from north to south. */
  get height(): number {
    return this.#engine.world.height;
  }

  /** How many turns have been played, which is also the number of the next. */
  get turn(): number {
    return this.#turn;
  }

  /** Whether every turn has been played. */
  get over(): boolean {
    return this.#turn === this.#engine.world.turns;
  }

  /** How many animals of each species live. */
  get census(): number[] {
    return Array.from(this.#engine.world.census);
  }

  /** The fights of the turn just played. */
  get fights(): Fight[] {
    const { log, speciesOf } = this.#engine.world;
    const fights: Fight[] = [];
    for (let i = this.#earlierFights; i < log.length; i++) {
      if (log.winner[i] === NOBODY) continue;
      fights.push({
        turn: log.turn[i],
        cell: log.cell[i],
        winner: speciesOf[log.winner[i]],
        loser: speciesOf[log.loser[i]],
        animal: log.loser[i],
        winningAnimal: log.winner[i],
        winnerAttack: FIGHT_CHOICES[log.winnerAttack[i]],
        loserAttack: FIGHT_CHOICES[log.loserAttack[i]],
      });
    }
    return fights;
  }

  /** The programmed species that have forfeited this game so far. */
  get forfeits(): Forfeit[] {
    return [...this.#engine.world.forfeits];
  }

  /** Leaves a game that is not over, so that any process that plays a species is ended. */
  quit(): void {
    this.#engine.quit();
  }

  /** Plays a turn. Returns false, and does nothing, if the game was over. */
  step(): boolean {
    if (this.over) return false;
    this.#earlierFights = this.#engine.world.log.length;
    this.#engine.step(this.#turn++);
    return true;
  }

  /** The cell of a living animal, as y * width + x. */
  cellOf(animal: number): number | undefined {
    const { alive, cellOf } = this.#engine.world;
    return alive[animal] ? cellOf(animal) : undefined;
  }

  /**
   * What a living animal sees before its next move: 3 by 3 cells, row by row from the north-west,
   * each a species or -1 for nobody.
   */
  viewOf(animal: number): number[] | undefined {
    const { places, around } = this.#engine.look();
    return places[animal] ? around(animal) : undefined;
  }

  /**
   * Calls `visit` for each living animal, with its cell (y * width + x), its species, and a number
   * that is the animal's own for the whole game.
   */
  forEachAnimal(visit: (cell: number, species: number, animal: number) => void): void {
    const { firstSlot, living, animalIn, placeIn, speciesOf, grid } = this.#engine.world;
    for (let group = 0; group < living.length; group++) {
      for (let slot = firstSlot[group], end = slot + living[group]; slot < end; slot++) {
        visit(grid.cellAt(placeIn[slot]), speciesOf[animalIn[slot]], animalIn[slot]);
      }
    }
  }
}

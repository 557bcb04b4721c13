// What a programmed species is given, and what a platform supplies to run one.

import type { Controller, Seat } from "../engine/programmed/controller.ts";
import type { Step } from "../scenario/route.ts";
import type { Attack } from "../scenario/species.ts";

/** What an animal of a programmed species sees when it moves. */
export interface View {
  /** The turn, counted from 0. */
  readonly turn: number;
  /**
   * The species on a cell before anyone moved this turn. `dx` grows east and `dy` south, each from
   * -1 to 1, and (0, 0) is the animal itself.
   */
  at(dx: number, dy: number): string | undefined;
}

/** What the constructor of a programmed species is given. */
export interface Birth {
  /** Seeded numbers in [0, 1). `Math.random` gives the same. */
  readonly random: () => number;
  /** The board's cells from west to east. */
  readonly width: number;
  /** The board's cells from north to south. */
  readonly height: number;
}

/** One animal of a programmed species: an instance of the class that its file exports. */
export interface Animal {
  /** Chooses this turn's step. */
  move(view: View): Step;
  /** Chooses an attack against an animal of the species named `opponent`. */
  attack(opponent: string): Attack;
}

/** A programmed species. */
export interface Program {
  /** Its file, which is cited in errors. */
  readonly file: string;
  /** What it is called. The default is the name of its file, without folder or ending. */
  readonly name?: string;
  /** A JavaScript module with no imports, whose default export is a class of `Animal`. */
  readonly source: string;
  /** Whether compiling moved its lines from where the file has them, so errors should cite none. */
  readonly linesMoved?: boolean;
  /** For a species in another language, the number that the host knows it by. */
  readonly foreignId?: number;
}

/** When a programmed species was called. */
export interface Call {
  /** Its index among the setup's programs. */
  readonly program: number;
  /** The game, counted from 1. */
  readonly game: number;
  /** The turn, or -1 while the file loads and its animals are made. */
  readonly turn: number;
}

/** A programmed species at its latest call. */
export interface Callee extends Call {
  /** Its code. */
  readonly entry: Program;
  /** Ends its game, which frees what its animals hold. */
  end(): void;
}

/** The platform's part in running programmed species: containing, watching and hearing them. */
export interface Host {
  /** Gives the value of a script that holds a species' code. */
  evaluate(script: string): unknown;
  /** Plays a species that is not JavaScript. For one that is, it returns nothing. */
  controllerOf?(seat: Seat, program: Program): Controller | undefined;
  /** Whether the run began with several entries, so that even the last one's fault is a forfeit. */
  readonly hasSeveralEntries?: boolean;
  /** Told before a species' code runs. */
  enter?(callee: Callee): void;
  /** Told when that code has returned. */
  leave?(callee: Callee): void;
  /**
   * Told what a species printed with `console`, and which of its animals did, counted from 0, unless
   * the file was loading. The text is the species' own: show it as text.
   */
  print?(text: string, call: Call, animal?: number): void;
}

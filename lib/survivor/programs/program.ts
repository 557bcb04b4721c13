import { InputError } from "../../input_error.ts";
import { formatCount, printable } from "../../text.ts";
import type { Controller, Seat } from "../engine/controller.ts";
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
  /** Its file, which names the species and is cited in errors. */
  readonly file: string;
  /** A JavaScript module with no imports, whose default export is a class of `Animal`. */
  readonly source: string;
  /** Whether compiling moved its lines from where the file has them, so errors should cite none. */
  readonly linesMoved?: boolean;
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

/** The platform's part in running programmed species: containing, watching and hearing them. */
export interface Host {
  /**
   * Compiles the script made from a species' `source`, and returns a function that gives the
   * script's value. That is called once a game, so it can evaluate the script in a new realm each
   * time.
   */
  compile(script: string, source: string): () => unknown;
  /** Plays a species that is not JavaScript. For one that is, it returns nothing. */
  controllerOf?(seat: Seat, program: Program): Controller | undefined;
  /** Whether scripts run in a realm that others use too, and must leave its global object alone. */
  readonly sharesGlobals?: boolean;
  /** Told, as the fields of a `Call`, before a species' code runs, so that a hang can be named. */
  enter?(program: number, game: number, turn: number): void;
  /** Told when that code has returned. */
  leave?(): void;
  /** Told what a species printed with `console`. The text is the species' own: show it as text. */
  print?(text: string, call: Call): void;
}

/** The error that ends a run when a programmed species is at fault. */
export function programFault(
  cause: string,
  { file, game, turn }: { file: string; game: number; turn: number },
): InputError {
  const when = turn < 0 ? "before the first turn" : `turn ${formatCount(turn)}`;
  return new InputError(`${printable(file)}: game ${formatCount(game)}, ${when}: ${cause}`);
}

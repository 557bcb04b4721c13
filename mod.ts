/**
 * Three small grid games as plain functions and data: Blunder, Survivor and a picture puzzle.
 *
 * @module
 */

/** Blunder: parse, solve, explain and generate maps. */
export * as blunder from "./lib/blunder/mod.ts";
export { InputError, type Place } from "./lib/input_error.ts";
export type { Chance, Prng } from "./lib/random.ts";
/** Survivor: scenarios, games, tournaments and the search for the best wolf. */
export * as survivor from "./lib/survivor/mod.ts";

/** The picture puzzle: its pictures, the game and the solver. */
export * as puzzle from "./lib/puzzle/mod.ts";

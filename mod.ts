/**
 * Three small grid games as plain functions and data: Blunder, Survivor and a picture puzzle.
 *
 * @module
 */

export { InputError, type Place } from "./lib/input_error.ts";
export { type Prng, seededPrng } from "./lib/random.ts";

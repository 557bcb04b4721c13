import { type Bounds, checkWholeNumber, parseWholeNumber } from "./whole_number.ts";

const SEEDS: Bounds = { name: "The seed", min: 0, max: Number.MAX_SAFE_INTEGER };

/** Returns `value` if it is a seed, a whole number up to 2^53 - 1, and refuses it otherwise. */
export function checkSeed(value: unknown): number {
  return checkWholeNumber(value, SEEDS);
}

/** Reads a typed seed. `name` is what a refusal calls it. */
export function parseSeed(text: string, name = SEEDS.name): number {
  return parseWholeNumber(text, { ...SEEDS, name });
}

/** A seed for a run that was given none, short enough to retype. The games never call this. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000_000;
}

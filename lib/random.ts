// Only 32-bit integer arithmetic is used, so one seed gives one result on every platform.
// Saved games and links hold seeds: a change to any value drawn here would break them.

import { InputError } from "./input_error.ts";
import { checkSeed } from "./seed.ts";

/** A source of numbers in [0, 1), like `Math.random`. */
export type Prng = () => number;

const GOLDEN = 0x9e3779b9;
const WORD = 2 ** 32;

/** Scrambles a 32-bit word, one to one, with the finalizer of MurmurHash3. The result is signed. */
export function scramble(word: number): number {
  word = Math.imul(word ^ word >>> 16, 0x85ebca6b);
  word = Math.imul(word ^ word >>> 13, 0xc2b2ae35);
  return word ^ word >>> 16;
}

/** Steps xoshiro128** (Blackman and Vigna) on four words of `state`; returns an unsigned word. */
export function nextWord(state: Int32Array): number {
  const a = state[0], b = state[1], c = state[2] ^ a, d = state[3] ^ b;
  state[0] = a ^ d;
  state[1] = b ^ c;
  state[2] = c ^ b << 9;
  state[3] = d << 11 | d >>> 21;
  const fivefold = Math.imul(b, 5);
  return Math.imul(fivefold << 7 | fivefold >>> 25, 9) >>> 0;
}

/** Fills `state` for `nextWord`. No two pairs of seed and stream, each below 2^53, share a state. */
export function seedState(state: Int32Array, seed: number, stream: number): Int32Array {
  state[0] = seed;
  state[1] = seed / WORD;
  state[2] = stream;
  state[3] = stream / WORD;
  // Each step can be undone, which keeps states distinct; two rounds spread every bit to every word.
  for (let i = 0; i < 8; i++) state[i & 3] ^= scramble(state[i + 3 & 3] + Math.imul(i + 1, GOLDEN));
  return state;
}

/** The generator for a seed. Each `stream` of one seed is an independent sequence. */
export function seededPrng(seed: number, stream = 0): Prng {
  const state = seedState(new Int32Array(4), checkSeed(seed), stream);
  return () => nextWord(state) / WORD;
}

/** Where a function's randomness comes from. Give one of the two. */
export interface Chance {
  /** A whole number up to 2^53 - 1. The result is that of the command line for this seed. */
  readonly seed?: number;
  /** A generator of your own, to use in place of a seed. */
  readonly prng?: Prng;
}

/** The refusal of a caller's generator that is out of range, or that never varies. */
export function notRandom(): InputError {
  return new InputError("The prng must give varying numbers from 0 up to 1, as Math.random does.");
}

/** The generator that a caller asked for. */
export function prngOf({ seed, prng }: Chance, stream = 0): Prng {
  if (!prng) return seededPrng(checkSeed(seed), stream);
  return () => {
    const number = prng();
    if (number >= 0 && number < 1) return number;
    throw notRandom();
  };
}

/** A whole number from 0 to `bound` - 1. */
export function randomBelow(prng: Prng, bound: number): number {
  return Math.floor(prng() * bound);
}

/** One of `items`, which must not be empty. */
export function pick<T>(prng: Prng, items: ArrayLike<T>): T {
  return items[randomBelow(prng, items.length)];
}

/** Shuffles `items` in place, and returns them. */
export function shuffle<T extends { length: number; [index: number]: unknown }>(
  prng: Prng,
  items: T,
): T {
  for (let i = items.length - 1; i > 0; i--) {
    const j = randomBelow(prng, i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

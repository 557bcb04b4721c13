// After the animals are placed, nothing is drawn from a running sequence. Each roll is a hash of
// where and when it is needed, so the order in which the engine does its work cannot change a game.

import { scramble } from "../../random.ts";

const GOLDEN = 0x9e3779b9 | 0;

/** Rolls are whole numbers below this. */
export const ROLL_RANGE = 2 ** 31;

/** New dice from `dice` and a whole number, such as a turn or a cell. */
export function branch(dice: number, key: number): number {
  return scramble(dice + Math.imul(key + 1, GOLDEN) | 0);
}

/** The `nth` roll of `dice`. */
export function roll(dice: number, nth: number): number {
  return branch(dice, nth) >>> 1;
}

/** The `nth` roll of `dice`, as a whole number from 0 to `bound` - 1. */
export function rollBelow(dice: number, nth: number, bound: number): number {
  return roll(dice, nth) * (1 / ROLL_RANGE) * bound | 0;
}

// After a game's dice are cast, nothing is drawn from a running sequence. Each roll is a hash of
// where and when it is needed, so the order in which the engine does its work cannot change a game.

import * as random from "../../random.ts";

const { scramble } = random;
const GOLDEN = 0x9e3779b9 | 0;

/** New dice from `dice` and a whole number, such as a turn or a cell. */
const branch = (dice: number, key: number): number => scramble(dice + Math.imul(key, GOLDEN) | 0);

/** The `nth` roll of `dice`, as a whole number from 0 to `bound` - 1. */
const roll = (dice: number, nth: number, bound: number): number =>
  (branch(dice, nth) >>> 1) * 2 ** -31 * bound | 0;

/**
 * A word for one animal's random move, of which only the high bits may be used. There is one for
 * each animal in each turn, so it is the core of `scramble` alone, on dice scrambled already.
 */
const moveWord = (dice: number, animal: number): number => {
  const word = Math.imul(dice ^ animal, 0x85ebca6b);
  return Math.imul(word ^ word >>> 15, 0xc2b2ae35);
};

/** The high bits of a word, as a whole number from 0 to `bound` - 1. */
const scale = (word: number, bound: number): number =>
  bound <= 4096 ? Math.imul(word >>> 12, bound) >>> 20 : (word >>> 1) * 2 ** -31 * bound | 0;

/** The ways to use dice, for taking as constants like `POINTS`. */
export const DICE = { branch, roll, moveWord, scale };

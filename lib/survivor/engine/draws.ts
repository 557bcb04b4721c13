// Counter-based random numbers, after SplitMix: a draw is a hash of a key and a counter, such as a
// turn, a cell or an animal. None comes from a running sequence, so the order in which the engine
// does its work cannot change a game.

import * as random from "../../random.ts";

const { scramble } = random;
const GOLDEN = 0x9e3779b9 | 0;

/** The `nth` random word of a key. It can serve as a key in its turn. */
const drawWord = (key: number, nth: number): number => scramble((key + Math.imul(nth, GOLDEN)) | 0);

/** A word as a whole number from 0 to `bound` - 1, by its high bits. */
const scale = (word: number, bound: number): number => ((word >>> 1) * (2 ** -31 * bound)) | 0;

/** The `nth` draw of a key, as a whole number from 0 to `bound` - 1. */
const drawBelow = (key: number, nth: number, bound: number): number =>
  scale(drawWord(key, nth), bound);

/**
 * The word for an animal's random move. There is one for each animal in each turn, so it is mixed
 * less than `drawWord`, which is sound only because both keys are random words themselves: the
 * animals' words in a turn are then exactly independent. (Animals' numbers would not do as keys.)
 */
const moveWord = (turnKey: number, animalKey: number): number => {
  const word = Math.imul(turnKey ^ animalKey, 0x85ebca6b);
  return Math.imul(word ^ (word >>> 15), 0xc2b2ae35);
};

/** The ways to draw, for hot loops to take as constants, like `POINTS`. */
export const DRAWS = { drawWord, drawBelow, moveWord, scale };

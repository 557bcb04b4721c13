// The processor guesses a branch on a random number wrong half the time, which costs more than a
// whole fight's arithmetic. These stand in for such branches.

/** `a` if `takeA` is 1, and `b` if it is 0. */
const select = (takeA: number, a: number, b: number): number => (b + Math.imul(a - b, takeA)) | 0;

/** 1 if `a` is above `b`, and 0 if not. */
const isAbove = (a: number, b: number): number => (b - a) >>> 31;

/** For hot loops to take as constants, like `POINTS`. */
export const BRANCHLESS = { select, isAbove };

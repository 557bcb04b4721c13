import type { Variation } from "./mistake.ts";

/** One function that does the work of two, of which either may be missing. */
function both<F>(
  one: F | undefined,
  other: F | undefined,
  join: (one: F, other: F) => F,
): F | undefined {
  return one && other ? join(one, other) : one ?? other;
}

function combineTwo(one: Variation, other: Variation): Variation {
  return {
    misreads: one.misreads ?? other.misreads,
    usesExtra: one.usesExtra ?? other.usesExtra,
    start: one.start ?? other.start,
    isFree: both(one.isFree, other.isFree, (f, g) => (...seen) => f(...seen) ?? g(...seen)),
    priorities: both(
      one.priorities,
      other.priorities,
      (f, g) => (order, walk) => g(f(order, walk), walk),
    ),
    repeatsInTurn: one.repeatsInTurn ?? other.repeatsInTurn,
    afterMove: both(one.afterMove, other.afterMove, (f, g) => (tile, walk) => {
      f(tile, walk);
      g(tile, walk);
    }),
    loopCheckAt: one.loopCheckAt ?? other.loopCheckAt,
    checksLoop: both(one.checksLoop, other.checksLoop, (f, g) => (walk) => f(walk) && g(walk)),
    remembers: both(
      one.remembers,
      other.remembers,
      (f, g) => (state, walk) => g(f(state, walk), walk),
    ),
    isRepeat: one.isRepeat ?? other.isRepeat,
    keepsMemory: one.keepsMemory ?? other.keepsMemory,
    cap: one.cap ?? other.cap,
    prints: both(one.prints, other.prints, (f, g) => (lines) => g(f(lines))),
    answerIn: both(one.answerIn, other.answerIn, (f, g) => (lines) => g(f(lines))),
  };
}

/** The variation of a program that has all of these. Each result has one shape, which is fast. */
export function combine(variations: readonly Variation[]): Variation {
  return [{}, ...variations].reduce(combineTwo, {});
}

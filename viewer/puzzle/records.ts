// The last result, and the player's best at each size.

import { InputError, outcomeOf } from "../../lib/input_error.ts";
import { formatResult, parseResult, type Result } from "../../lib/puzzle/stored/result.ts";
import { keep, recall } from "../shared/storage.ts";
import type { Choice } from "./choice.ts";

const LAST = "puzzle.result";

/** Turns add moves, so games with and without them are not compared. */
function bestKey({ rows, columns, turns }: Choice): string {
  return `puzzle.best.${rows}x${columns}.${turns ? "turns" : "upright"}`;
}

/** The fewest moves that the player has won in at a size. */
export function recallBest(choice: Choice): number | undefined {
  return Number(recall(bestKey(choice))) || undefined;
}

export function recallResult(): Result | undefined {
  const result = outcomeOf(() => parseResult(recall(LAST) ?? ""));
  return result instanceof InputError ? undefined : result;
}

/** Records a win, and returns it with the best for its size. */
export function recordWin(win: Omit<Result, "best">): Result {
  const result = { ...win, best: Math.min(win.moves, recallBest(win.setup) ?? Infinity) };
  keep(bestKey(win.setup), String(result.best));
  keep(LAST, formatResult(result));
  return result;
}

// The last result, and the player's best for each kind of game.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { formatGrid } from "../../../lib/puzzle/image/cut.ts";
import { formatResult, parseResult, type Result } from "../../../lib/puzzle/stored/result.ts";
import { keep, recall } from "../../shared/storage.ts";
import type { Choice } from "../start/choice.ts";

const LAST = "puzzle.result";

/** The best of the wins without hints, each on its own. */
export interface Records {
  readonly seconds?: number;
  readonly overPar?: number;
  /** The fewest moves, with hints or without, as release 0.1.0 recorded them. */
  readonly moves?: number;
}

/** Turns add moves and groups save them, so games that differ in those are not compared. */
function keysOf(choice: Choice): Record<keyof Records, string> {
  const moves = `puzzle.best.${formatGrid(choice)}.${choice.turns ? "turns" : "upright"}`;
  const kind = `${moves}.${choice.groups ? "groups" : "pieces"}`;
  return { seconds: `${kind}.seconds`, overPar: `${kind}.overPar`, moves };
}

function recallNumber(key: string): number | undefined {
  const number = parseInt(recall(key) ?? "");
  return Number.isNaN(number) ? undefined : number;
}

export function recallRecords(choice: Choice): Records {
  const { seconds, overPar, moves } = keysOf(choice);
  return {
    seconds: recallNumber(seconds),
    overPar: recallNumber(overPar),
    moves: recallNumber(moves),
  };
}

export function recallResult(): Result | undefined {
  const result = outcomeOf(() => parseResult(recall(LAST) ?? ""));
  return result instanceof InputError ? undefined : result;
}

/** Records a win, and returns whether it beat an earlier record. */
export function recordWin(result: Result): boolean {
  keep(LAST, formatResult(result));
  if (result.hints > 0) return false;
  const keys = keysOf(result.setup);
  function beats(key: string, score: number): boolean {
    const record = recallNumber(key);
    keep(key, String(Math.min(score, record ?? score)));
    return record !== undefined && score < record;
  }
  const isFaster = beats(keys.seconds, result.seconds);
  return beats(keys.overPar, result.moves - result.par) || isFaster;
}

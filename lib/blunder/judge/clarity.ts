import { LOOP } from "../walk/answer.ts";
import { linesOf } from "../explain/compare.ts";
import type { Trial } from "./trial.ts";

/**
 * How much a failure tells, least first. A false LOOP does not show where the program's robot went;
 * moves on a map that loops do, but less plainly than a wrong move on the way to the booth.
 */
export const Clarity = { falseLoop: 0, missedLoop: 1, wrongMove: 2 } as const;

/** A failure's clarity. A crash or a hang is as clear on one map as on another. */
export function clarityOf({ verdict, solved, run }: Trial): number {
  if (verdict !== "wrong-answer") return Clarity.wrongMove;
  if (solved.ending.outcome !== "booth") return Clarity.missedLoop;
  return linesOf(run.output).next().value === LOOP ? Clarity.falseLoop : Clarity.wrongMove;
}

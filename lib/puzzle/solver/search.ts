import type { Grid } from "../board.ts";
import type { Draft } from "./draft.ts";
import type { Matches } from "./matches.ts";
import { Reviser } from "./reviser.ts";

/** Work for each piece: the most in all, and the most without a clear gain. */
const BUDGET = 28_000;
const PATIENCE = 8000;
/** A draft with few suspect seams gets less patience: this for each piece, and this for each seam. */
const SECOND_THOUGHTS = 1500;
const PER_SUSPECT = 50_000;
/** A smaller fall in strain is kept, but is no reason to go on. */
const CLEAR_GAIN = 2;
/** A smaller puzzle gets the work of this many pieces, which still takes no time. */
const FEWEST_PIECES = 200;

/** Looks for the layout with the least strain, by revising the best so far again and again. */
export function search(
  puzzle: Grid & { matches: Matches; turns: boolean },
  onProgress: (share: number) => void,
): Draft {
  const { rows, columns, matches, turns } = puzzle;
  const reviser = new Reviser(puzzle);
  let best = reviser.restart();
  const revisions = [
    { share: 5, revise: () => reviser.mend(best) },
    { share: 2, revise: () => reviser.sweep(best) },
    { share: 1, revise: () => reviser.regrow(best) },
    { share: 1, revise: () => reviser.slide(best) },
    { share: 1, revise: () => reviser.restart() },
    ...turns && rows !== columns ? [{ share: 1, revise: () => reviser.turn(best) }] : [],
  ].map((revision) => ({ ...revision, spent: 0 }));

  const pieces = Math.max(rows * columns, FEWEST_PIECES);
  let gainedAt = matches.work, strainThen = best.strain;
  for (;;) {
    const doubt = SECOND_THOUGHTS * pieces + PER_SUSPECT * best.suspects.length;
    const patience = Math.min(PATIENCE * pieces, doubt);
    const start = matches.work, end = Math.min(BUDGET * pieces, gainedAt + patience);
    if (start >= end) break;
    onProgress(start / (BUDGET * pieces));
    const next = revisions.reduce((a, b) => b.spent / b.share < a.spent / a.share ? b : a);
    const draft = next.revise();
    next.spent += matches.work - start;
    if (draft.strain < best.strain) best = draft;
    if (best.strain < strainThen - CLEAR_GAIN) [gainedAt, strainThen] = [matches.work, best.strain];
  }
  return best;
}

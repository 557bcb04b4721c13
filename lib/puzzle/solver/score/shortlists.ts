// Each side keeps only its likeliest partners, so memory follows the pieces and not the pairs.

import { NONE } from "../sides.ts";
import type { SeamScorer } from "./seam_scorer.ts";
import type { SketchIndex } from "./sketch_index.ts";

/** The partners kept for each side. */
export const SHORTLIST = 24;
/** The candidates of each side that are scored in full: a share of the budget, within bounds. */
const SCORING_BUDGET = 280_000;
const FEWEST_SCORED = 32;
const MOST_SCORED = 128;

/** Each side's likeliest partners. Entry `side * SHORTLIST + n` is its nth best. */
export interface Shortlists {
  /** A list that is not full ends in `NONE`. */
  readonly partners: Int32Array;
  readonly costs: Float32Array;
}

/** The entry for `partner` on the shortlist of `side`, or `NONE`. */
export function entryOf(partners: Int32Array, side: number, partner: number): number {
  for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
    if (partners[entry] === partner) return entry;
  }
  return NONE;
}

/** Puts `partner` in its place on the shortlist of `side`, if it is good enough and not there yet. */
function offer({ partners, costs }: Shortlists, side: number, partner: number, cost: number): void {
  let entry = (side + 1) * SHORTLIST - 1;
  if (cost >= costs[entry] || entryOf(partners, side, partner) !== NONE) return;
  for (; entry > side * SHORTLIST && costs[entry - 1] > cost; entry--) {
    costs[entry] = costs[entry - 1];
    partners[entry] = partners[entry - 1];
  }
  costs[entry] = cost;
  partners[entry] = partner;
}

/** Draws up every side's shortlist. */
export function shortlistsOf(
  { scorer, index }: { scorer: SeamScorer; index: SketchIndex },
  onProgress: (share: number) => void,
): Shortlists {
  const { sides } = scorer;
  const scored = Math.min(Math.max(Math.floor(SCORING_BUDGET / sides), FEWEST_SCORED), MOST_SCORED);
  const shortlists = {
    partners: new Int32Array(sides * SHORTLIST).fill(NONE),
    costs: new Float32Array(sides * SHORTLIST).fill(Infinity),
  };
  // Candidates are often mutual, and a pair need be scored only once.
  const scoredWith = Array.from({ length: sides }, (): number[] => []);
  const lastScoredWith = new Int32Array(sides).fill(NONE);
  for (let side = 0; side < sides; side++) {
    for (const other of scoredWith[side]) lastScoredWith[other] = side;
    if (side % 256 === 0) onProgress(side / sides);
    for (const other of index.candidates(side, scored)) {
      if (lastScoredWith[other] === side) continue;
      if (other > side) scoredWith[other].push(side);
      const cost = scorer.cost(side, other);
      offer(shortlists, side, other, cost);
      offer(shortlists, other, side, cost);
    }
  }
  return shortlists;
}

import type { Judge } from "./judge.ts";
import { EMPTY } from "./sides.ts";

/** The partners kept for each side. */
export const SHORTLIST = 24;
/** The lookalikes of each side that are scored in full. */
const SCORED = 80;

/** Each side's likeliest partners. Entry `side * SHORTLIST + n` is its nth best. */
export interface Shortlists {
  /** A list that is not full ends in `EMPTY`. */
  readonly partners: Int32Array;
  readonly costs: Float32Array;
}

/** Draws up every side's shortlist. */
export function shortlistsOf(judge: Judge, onProgress: (share: number) => void): Shortlists {
  const { sides, seams, lookalikes } = judge;
  const partners = new Int32Array(sides * SHORTLIST).fill(EMPTY);
  const costs = new Float32Array(partners.length).fill(Infinity);

  function offer(side: number, partner: number, cost: number): void {
    let entry = (side + 1) * SHORTLIST - 1;
    if (cost >= costs[entry] || entryOf(partners, side, partner) !== EMPTY) return;
    for (; entry > side * SHORTLIST && costs[entry - 1] > cost; entry--) {
      costs[entry] = costs[entry - 1];
      partners[entry] = partners[entry - 1];
    }
    costs[entry] = cost;
    partners[entry] = partner;
  }

  // Lookalikes are often mutual, and a pair need be scored only once.
  const scoredWith = Array.from({ length: sides }, (): number[] => []);
  const lastScoredWith = new Int32Array(sides).fill(EMPTY);
  for (let side = 0; side < sides; side++) {
    for (const other of scoredWith[side]) lastScoredWith[other] = side;
    if (side % 256 === 0) onProgress(side / sides);
    for (const other of lookalikes.of(side, SCORED)) {
      if (lastScoredWith[other] === side) continue;
      if (other > side) scoredWith[other].push(side);
      const cost = seams.cost(side, other);
      offer(side, other, cost);
      offer(other, side, cost);
    }
  }
  return { partners, costs };
}

/** The entry for `partner` on the shortlist of `side`, or `EMPTY`. */
export function entryOf(partners: Int32Array, side: number, partner: number): number {
  for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
    if (partners[entry] === partner) return entry;
  }
  return EMPTY;
}

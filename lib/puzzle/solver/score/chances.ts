// A raw cost says little: any two patches of sky score better than a true seam through a hedge.
// What counts is a pair's chance of being a seam, given that a side has one partner at most.

import { NONE } from "../sides.ts";
import { loopBonuses } from "./loops.ts";
import { SHORTLIST, type Shortlists } from "./shortlists.ts";

/** A pair's chance of being a seam is exp(offsets[a] + offsets[b] + its entry's bonus - its cost). */
export interface Chances {
  /** By side. */
  readonly offsets: Float32Array;
  /** By entry in the shortlists. */
  readonly bonuses: Float32Array;
}

/** A side is as likely to lie on the border as to meet the partner this far down its list. */
const BORDER_RANK = 6;
const TINY_PUZZLE_SIDES = 16;
const BALANCING_ROUNDS = 6;
const LOOP_ROUNDS = 6;

/** By side: the cost of leaving it on the border, which is its half of a seam with a poor partner. */
export function borderCosts({ partners, costs }: Shortlists): Float32Array {
  const halves = Float32Array.from({ length: partners.length / SHORTLIST }, (_, side) => {
    for (let entry = side * SHORTLIST + BORDER_RANK; entry >= side * SHORTLIST; entry--) {
      if (partners[entry] !== NONE) return costs[entry] / 2;
    }
    return 0;
  });
  const mean = halves.reduce((sum, half) => sum + half) / halves.length;
  // In a tiny puzzle even the worst partner may be the true one, so the mean has to stand in.
  const share = Math.min(1, TINY_PUZZLE_SIDES / halves.length);
  return halves.map((half) => half + share * (mean - half));
}

/**
 * Moves `offsets` until each side's chances add up to one (Sinkhorn's balancing), and returns the
 * chance of every entry.
 */
function balance(shortlists: Shortlists, { offsets, bonuses }: Chances): Float32Array {
  const { partners, costs } = shortlists;
  const sides = offsets.length;
  const chances = new Float32Array(partners.length);
  const borders = borderCosts(shortlists);
  const border = new Float32Array(sides);
  for (let side = 0; side < sides; side++) {
    border[side] = Math.exp(offsets[side] - borders[side]);
    for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
      const partner = partners[entry];
      if (partner === NONE) break;
      chances[entry] = Math.exp(offsets[side] + offsets[partner] + bonuses[entry] - costs[entry]);
    }
  }
  const scales = new Float64Array(sides).fill(1);
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    for (let side = 0; side < sides; side++) {
      let sum = border[side];
      for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
        if (chances[entry] > 0) sum += chances[entry] * scales[partners[entry]];
      }
      // Half way there, since the side's partners move too.
      if (sum > 0) scales[side] = Math.sqrt(scales[side] / sum);
    }
  }
  for (let side = 0; side < sides; side++) {
    offsets[side] += Math.log(scales[side]);
    for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
      if (chances[entry] > 0) chances[entry] *= scales[side] * scales[partners[entry]];
    }
  }
  return chances;
}

/** Each pair's chances: `plain` from its own seam, and `looped` with the loops that it would close. */
export function chancesOf(
  shortlists: Shortlists,
  { hasLoops }: { hasLoops: boolean },
): { plain: Chances; looped: Chances } {
  const { partners, costs } = shortlists;
  // Each side starts from its cheapest choice, so that no chance overflows.
  const offsets = borderCosts(shortlists).map((border, side) =>
    partners[side * SHORTLIST] === NONE ? border : Math.min(costs[side * SHORTLIST] / 2, border)
  );
  const plain: Chances = { offsets, bonuses: new Float32Array(partners.length) };
  let looped = plain;
  let chances = balance(shortlists, plain);
  for (let round = 0; hasLoops && round < LOOP_ROUNDS; round++) {
    looped = { offsets: looped.offsets.slice(), bonuses: loopBonuses(partners, chances) };
    chances = balance(shortlists, looped);
  }
  return { plain, looped };
}

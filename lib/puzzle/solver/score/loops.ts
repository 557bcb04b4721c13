// Four seams round one corner form a loop, and wrong pairs seldom close one. So a pair gains from
// each likely loop that it would close (the loop constraints of Son, Hays and Cooper).

import { nextSide, NONE } from "../sides.ts";
import { entryOf, SHORTLIST } from "./shortlists.ts";

/** The chance of a closed loop that begins to count, and the weight that loops get. */
const FAINT_LOOP = 0.01;
const LOOP_WEIGHT = 0.7;
/** Paths round a corner that are less likely than this are not followed. */
const NEGLIGIBLE = 0.001;

/** Each shortlist entry's bonus for the loops that its pair would close, one at each end of the seam. */
export function loopBonuses(partners: Int32Array, chances: Float32Array): Float32Array {
  const sides = partners.length / SHORTLIST;
  const bonuses = new Float32Array(partners.length);
  /** By side: the chance that the walk under way ends there. */
  const arrivals = new Float32Array(sides);

  // The entries worth following, side after side, and where each side's begin.
  const likely = new Int32Array(partners.length);
  const firstLikely = new Int32Array(sides + 1);
  for (let side = 0, count = 0; side < sides; firstLikely[++side] = count) {
    for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
      if (chances[entry] > NEGLIGIBLE) likely[count++] = entry;
    }
  }

  /** Walks round a corner, across three likely seams, and notes which side it comes back to. */
  function walk(side: number): void {
    const a = nextSide(side);
    for (let i = firstLikely[a]; i < firstLikely[a + 1]; i++) {
      const b = nextSide(partners[likely[i]]);
      for (let j = firstLikely[b]; j < firstLikely[b + 1]; j++) {
        const c = nextSide(partners[likely[j]]);
        const soFar = chances[likely[i]] * chances[likely[j]];
        for (let k = firstLikely[c]; soFar > NEGLIGIBLE && k < firstLikely[c + 1]; k++) {
          const chance = soFar * chances[likely[k]];
          if (chance > NEGLIGIBLE) arrivals[nextSide(partners[likely[k]])] += chance;
        }
      }
    }
  }

  for (let side = 0; side < sides; side++) {
    const first = side * SHORTLIST;
    let end = first;
    for (; end < first + SHORTLIST && partners[end] !== NONE; end++) arrivals[partners[end]] = 0;
    walk(side);
    for (let entry = first; entry < end; entry++) {
      if (arrivals[partners[entry]] === 0) continue;
      const bonus = LOOP_WEIGHT * Math.log(1 + arrivals[partners[entry]] / FAINT_LOOP);
      const mirror = entryOf(partners, partners[entry], side);
      bonuses[entry] += bonus;
      if (mirror !== NONE) bonuses[mirror] += bonus;
    }
  }
  return bonuses;
}

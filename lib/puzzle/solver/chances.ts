// A raw cost says little: any two patches of sky score better than a true seam through a hedge.
// What counts is a pair's chance of being a seam, given that a side has one partner at most.

import { entryOf, SHORTLIST, type Shortlists } from "./shortlists.ts";
import { EMPTY, nextSide } from "./sides.ts";

/** A pair's chance of being a seam is exp(pars[a] + pars[b] + its entry's bonus - its cost). */
export interface Chances {
  readonly pars: Float32Array;
  /** By entry in the shortlists. */
  readonly bonuses: Float32Array;
}

/** A side is as likely to lie on the border as to meet the partner this far down its list. */
const BORDER_RANK = 6;
const BALANCING_ROUNDS = 6;
const LOOP_ROUNDS = 4;
/** The chance of a closed loop that begins to count, and the weight that loops get. */
const FAINT_LOOP = 0.01;
const LOOP_WEIGHT = 0.7;
/** Paths round a corner that are less likely than this are not followed. */
const NEGLIGIBLE = 0.001;

/** The cost of leaving a side on the border: its half of a seam with a poor partner. */
export function borderCost({ partners, costs }: Shortlists, side: number): number {
  for (let entry = side * SHORTLIST + BORDER_RANK; entry >= side * SHORTLIST; entry--) {
    if (partners[entry] !== EMPTY) return costs[entry] / 2;
  }
  return 0;
}

/**
 * Moves `pars` until each side's chances add up to one (Sinkhorn's balancing), and returns the
 * chance of every entry.
 */
function balance(shortlists: Shortlists, { pars, bonuses }: Chances): Float32Array {
  const { partners, costs } = shortlists;
  const chances = new Float32Array(partners.length), border = new Float32Array(pars.length);
  for (let side = 0; side < pars.length; side++) {
    border[side] = Math.exp(pars[side] - borderCost(shortlists, side));
    for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
      if (partners[entry] === EMPTY) break;
      chances[entry] = Math.exp(pars[side] + pars[partners[entry]] + bonuses[entry] - costs[entry]);
    }
  }
  const scales = new Float64Array(pars.length).fill(1);
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    for (let side = 0; side < pars.length; side++) {
      let sum = border[side];
      for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
        if (chances[entry] > 0) sum += chances[entry] * scales[partners[entry]];
      }
      // Half way there, since the side's partners move too.
      if (sum > 0) scales[side] = Math.sqrt(scales[side] / sum);
    }
  }
  for (let side = 0; side < pars.length; side++) {
    pars[side] += Math.log(scales[side]);
    for (let entry = side * SHORTLIST; entry < (side + 1) * SHORTLIST; entry++) {
      if (chances[entry] > 0) chances[entry] *= scales[side] * scales[partners[entry]];
    }
  }
  return chances;
}

/** Each entry's bonus for the 2 by 2 blocks that its pair would close, one at each end of the seam. */
function loopBonuses(partners: Int32Array, chances: Float32Array): Float32Array {
  const sides = partners.length / SHORTLIST;
  const bonuses = new Float32Array(partners.length), reach = new Float32Array(sides);

  // The entries worth following, side after side, and where each side's begin.
  const likely = new Int32Array(partners.length), firstLikely = new Int32Array(sides + 1);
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
        const c = nextSide(partners[likely[j]]), soFar = chances[likely[i]] * chances[likely[j]];
        for (let k = firstLikely[c]; soFar > NEGLIGIBLE && k < firstLikely[c + 1]; k++) {
          const chance = soFar * chances[likely[k]];
          if (chance > NEGLIGIBLE) reach[nextSide(partners[likely[k]])] += chance;
        }
      }
    }
  }

  for (let side = 0; side < sides; side++) {
    const first = side * SHORTLIST;
    let end = first;
    for (; end < first + SHORTLIST && partners[end] !== EMPTY; end++) reach[partners[end]] = 0;
    walk(side);
    for (let entry = first; entry < end; entry++) {
      if (reach[partners[entry]] === 0) continue;
      const bonus = LOOP_WEIGHT * Math.log(1 + reach[partners[entry]] / FAINT_LOOP);
      const mirror = entryOf(partners, partners[entry], side);
      bonuses[entry] += bonus;
      if (mirror !== EMPTY) bonuses[mirror] += bonus;
    }
  }
  return bonuses;
}

/** Each pair's chances: `plain` from its own seam, and `looped` with the word of its neighbours. */
export function chancesOf(shortlists: Shortlists): { plain: Chances; looped: Chances } {
  const { partners, costs } = shortlists;
  const pars = Float32Array.from(
    { length: partners.length / SHORTLIST },
    (_, side) => partners[side * SHORTLIST] === EMPTY ? 0 : costs[side * SHORTLIST] / 2,
  );
  const plain: Chances = { pars, bonuses: new Float32Array(partners.length) };
  let chances = balance(shortlists, plain), looped = plain;
  for (let round = 0; round < LOOP_ROUNDS; round++) {
    looped = { pars: looped.pars.slice(), bonuses: loopBonuses(partners, chances) };
    chances = balance(shortlists, looped);
  }
  return { plain, looped };
}

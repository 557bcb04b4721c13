// What the search makes as small as it can. A seam's penalty is about 0 if it is sure, and grows as
// its chance (chances.ts) falls.

import { NONE, pieceOf } from "../sides.ts";
import { borderCosts, type Chances, chancesOf } from "./chances.ts";
import type { SeamScorer } from "./seam_scorer.ts";
import { entryOf, SHORTLIST, type Shortlists } from "./shortlists.ts";

/** Past about this penalty it grows only slowly, so that one sharp edge cannot outvote a region. */
const SOFT_LIMIT = 8;
/** What a side on the border counts for, beside a seam. */
const BORDER_WEIGHT = 0.5;
/**
 * What a side of the hole costs on the border, in average sides. There the hole leaves fewer sides
 * without a partner, which would draw it to a corner.
 */
const HOLE_ON_BORDER = 2;
/** Scoring a seam takes about as long as this many look-ups. */
const SCORING_WORK = 25;
/** Each side remembers this many penalties, a power of two. */
const CACHE_SLOTS = 128;

/** A negative log chance as a penalty. Rounding hides the last bit, where engines' logarithms differ. */
function penaltyOf(surprise: number): number {
  return Math.fround(surprise < 0 ? surprise : SOFT_LIMIT * Math.log(1 + surprise / SOFT_LIMIT));
}

/** A partner's slot. Its piece decides, since without turns all of a side's partners face one way. */
function slotOf(side: number): number {
  return (pieceOf(side) + (side & 3) * (CACHE_SLOTS / 4)) & (CACHE_SLOTS - 1);
}

/** The penalty of every pair of sides, worked out when it is first needed. */
export class Penalties {
  readonly scorer: SeamScorer;
  /** Each side's shortlist. */
  readonly partners: Int32Array;
  /** By side: the penalty of leaving it on the border, which is more the better its best partner. */
  readonly border: Float32Array;
  /** The effort spent so far, in look-ups. It stands in for a clock, which would not repeat. */
  work = 0;
  /** The piece that stands for a hole, or `NONE`. */
  readonly blank: number;
  readonly #plain: Chances;
  readonly #looped: Chances;
  /** By entry in the shortlists: the plain penalty, and then what loops change in it. */
  readonly #listed: Float32Array;
  /** By side, then slot: a partner plus one, its plain penalty, and what loops change in it. */
  readonly #cache: Float32Array;

  constructor(
    scorer: SeamScorer,
    shortlists: Shortlists,
    options: { blank: number; hasLoops: boolean },
  ) {
    const { partners, costs } = shortlists;
    this.scorer = scorer;
    this.partners = partners;
    this.blank = options.blank;
    ({ plain: this.#plain, looped: this.#looped } = chancesOf(shortlists, options));
    const borders = borderCosts(shortlists);
    this.border = this.#plain.offsets.map((offset, side) =>
      BORDER_WEIGHT * penaltyOf(borders[side] - offset)
    );
    if (this.blank !== NONE) {
      const mean = this.border.reduce((sum, penalty) => sum + penalty) / scorer.sides;
      this.border.fill(HOLE_ON_BORDER * mean, 4 * this.blank, 4 * this.blank + 4);
    }
    this.#cache = new Float32Array(3 * CACHE_SLOTS * scorer.sides);
    this.#listed = new Float32Array(2 * partners.length);
    for (let entry = 0; entry < partners.length; entry++) {
      const a = Math.floor(entry / SHORTLIST);
      const b = partners[entry];
      if (b === NONE) continue;
      const plain = this.#penaltyBy(this.#plain, a, b, costs[entry]);
      const cost = costs[entry] - this.#looped.bonuses[entry];
      this.#listed[2 * entry] = plain;
      this.#listed[2 * entry + 1] = this.#penaltyBy(this.#looped, a, b, cost) - plain;
    }
  }

  /** The penalty of a shortlist's entry. `loopTrust`, from 0 to 1, is how far loops count. */
  ofEntry(entry: number, loopTrust: number): number {
    return this.#listed[2 * entry] + loopTrust * this.#listed[2 * entry + 1];
  }

  /** The penalty of any two sides. It is quickest when `a` stays the same from call to call. */
  of(a: number, b: number, loopTrust = 0): number {
    const slot = 3 * (a * CACHE_SLOTS + slotOf(b));
    this.work++;
    if (this.#cache[slot] !== b + 1) this.#remember(a, b, slot);
    return this.#cache[slot + 1] + loopTrust * this.#cache[slot + 2];
  }

  #penaltyBy({ offsets }: Chances, a: number, b: number, cost: number): number {
    return penaltyOf(cost - (offsets[a] + offsets[b]));
  }

  #remember(a: number, b: number, slot: number): void {
    let entry = entryOf(this.partners, a, b);
    if (entry === NONE) entry = entryOf(this.partners, b, a);
    let plain: number;
    let change = 0;
    if (entry !== NONE) {
      plain = this.#listed[2 * entry];
      change = this.#listed[2 * entry + 1];
    } else if (pieceOf(a) === this.blank || pieceOf(b) === this.blank) {
      // A side has no partner next to the hole, just as on the border.
      plain = this.border[pieceOf(a) === this.blank ? b : a];
    } else {
      const cost = Math.fround(this.scorer.cost(a, b));
      plain = this.#penaltyBy(this.#plain, a, b, cost);
      change = this.#penaltyBy(this.#looped, a, b, cost) - plain;
      this.work += SCORING_WORK;
    }
    this.#cache[slot] = b + 1;
    this.#cache[slot + 1] = plain;
    this.#cache[slot + 2] = change;
  }
}

import { borderCost, type Chances, chancesOf } from "./chances.ts";
import type { Judge } from "./judge.ts";
import type { Seams } from "./seams.ts";
import { entryOf, shortlistsOf } from "./shortlists.ts";
import { EMPTY } from "./sides.ts";

/** Past about this strain it grows only slowly, so that one sharp edge cannot outvote a region. */
const GIVE = 8;
/** What a side on the border counts for, beside a seam. */
const BORDER_WEIGHT = 0.5;
/** Scoring a seam takes about as long as this many look-ups. */
const SCORING_WORK = 25;
const MOST_CACHE_BITS = 22;

/** A negative log chance as a strain. Rounding hides the last bit, where engines' logarithms differ. */
function strainOf(surprise: number): number {
  return Math.fround(surprise < 0 ? surprise : GIVE * Math.log(1 + surprise / GIVE));
}

/** What the solver knows about every pair of sides. */
export class Matches {
  /** Each side's shortlist. */
  readonly partners: Int32Array;
  /** By side: the strain of leaving it on the border, which is more the better its best partner. */
  readonly borderStrains: Float32Array;
  /** The effort spent so far, in look-ups. It stands in for a clock, which would not repeat. */
  work = 0;
  readonly #seams: Seams;
  readonly #plain: Chances;
  readonly #looped: Chances;
  /**
   * A cache, in which a pair pushes out any other that hashes alike. A slot is its key and then two
   * strains, side by side in one buffer so that a look-up waits on memory only once.
   */
  readonly #shift: number;
  readonly #keys: Int32Array;
  readonly #strains: Float32Array;

  constructor(judge: Judge, onProgress: (share: number) => void) {
    const shortlists = shortlistsOf(judge, onProgress);
    this.partners = shortlists.partners;
    this.#seams = judge.seams;
    ({ plain: this.#plain, looped: this.#looped } = chancesOf(shortlists));
    this.borderStrains = this.#plain.pars.map((par, side) =>
      BORDER_WEIGHT * strainOf(borderCost(shortlists, side) - par)
    );
    const bits = Math.min(MOST_CACHE_BITS, 32 - Math.clz32(judge.sides * 256));
    this.#shift = 32 - bits;
    this.#keys = new Int32Array(3 << bits);
    this.#strains = new Float32Array(this.#keys.buffer);
  }

  /**
   * How badly two sides go together: about 0 for a sure seam, and more as it gets less likely.
   * `faith`, from 0 to 1, is how far the loops that the pair would close are believed.
   */
  strain(a: number, b: number, faith = 0): number {
    // The limit on pieces keeps a side within 16 bits.
    const key = a < b ? a << 16 | b : b << 16 | a;
    const slot = 3 * (Math.imul(key, 0x9e3779b1) >>> this.#shift);
    this.work++;
    if (this.#keys[slot] !== key) this.#score(key, slot);
    return this.#strains[slot + 1] + faith * this.#strains[slot + 2];
  }

  #score(key: number, slot: number): void {
    const a = key >>> 16, b = key & 0xffff, cost = this.#seams.cost(a, b);
    const entry = Math.max(entryOf(this.partners, a, b), entryOf(this.partners, b, a));
    const strainBy = ({ pars, bonuses }: Chances): number =>
      strainOf(cost - pars[a] - pars[b] - (entry === EMPTY ? 0 : bonuses[entry]));
    const plain = strainBy(this.#plain);
    this.work += SCORING_WORK;
    this.#keys[slot] = key;
    this.#strains[slot + 1] = plain;
    this.#strains[slot + 2] = strainBy(this.#looped) - plain;
  }
}

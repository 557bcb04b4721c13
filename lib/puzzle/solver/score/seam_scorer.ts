// The seam score: how unlikely it is that two sides were neighbours, as a negative log likelihood.
// Both sides predict the seam (seam_model.ts). Their disagreement is judged against their variances
// by Student's t, whose heavy tail lets a faint step in clear sky count, and a stray twig not.

import type { Pieces } from "../pieces.ts";
import { type Channel, CHANNELS, rimLengths } from "./rims.ts";
import type { Quantity, SeamModel } from "./seam_model.ts";

/** Logarithms are summed as the logarithm of a product. This many factors keep it finite. */
const MOST_FACTORS = 48;
/** Samples are not independent, so past this many the evidence grows only with their root. */
const INDEPENDENT_SAMPLES = 40;

const BITS = new DataView(new ArrayBuffer(8));

/** The natural logarithm to within 0.006, read off a number's bits. `Math.log` would double a seam's time. */
function log(value: number): number {
  BITS.setFloat64(0, value, true);
  const high = BITS.getInt32(4, true);
  const exponent = (high >> 20) - 1023;
  const fraction = (high & 0xfffff) / 0x100000;
  return (exponent + fraction * (1.3466 - 0.3466 * fraction)) * Math.LN2;
}

/** What the evidence of a side of `length` samples counts for. */
export function evidenceWeight(length: number): number {
  return Math.sqrt(Math.min(1, INDEPENDENT_SAMPLES / length));
}

/** Where one quantity's numbers lie among those of a side, and how they are weighed. */
interface Section {
  readonly start: number;
  readonly count: number;
  readonly sign: number;
  readonly errorWeight: number;
  readonly jointWeight: number;
  readonly ownWeight: number;
}

function sectionsOf(quantities: readonly Quantity[], length: number): Section[] {
  let end = 0;
  return quantities.map(({ count, sign, weights }) => {
    const start = end;
    const [errorWeight, jointWeight, ownWeight] = weights.map((weight) =>
      weight * evidenceWeight(length)
    );
    end += 2 * count;
    return { start, count, sign, errorWeight, jointWeight, ownWeight };
  });
}

/** Scores any two sides of a picture as a seam. */
export class SeamScorer {
  readonly sides: number;
  readonly model: SeamModel;
  /** For the sides at the top and the bottom, and for those at the left and the right. */
  readonly #sections: readonly Section[][];
  /** By side, then section, then sample: the prediction and its variance in turn. */
  readonly #numbers: Float32Array;
  readonly #stride: number;
  /** By side: the part of a seam's cost that it alone decides. */
  readonly #ownCosts: Float64Array;

  constructor(pieces: Pieces, model: SeamModel) {
    const predictor = model.predictorFor(pieces);
    this.model = model;
    this.sides = 4 * pieces.boxes.length;
    this.#sections = rimLengths(pieces).map((length) =>
      sectionsOf(predictor.quantities(length), length)
    );
    this.#stride = Math.max(...this.#sections.flat().map(({ start, count }) => start + 2 * count));
    this.#numbers = new Float32Array(this.sides * this.#stride);
    this.#ownCosts = new Float64Array(this.sides);
    for (let side = 0; side < this.sides; side++) {
      const numbers = this.#numbers.subarray(side * this.#stride, (side + 1) * this.#stride);
      predictor.predict(side, numbers);
      for (const { start, count, ownWeight } of this.#sections[side & 1]) {
        for (let i = 0; i < count; i++) {
          this.#ownCosts[side] -= ownWeight * log(2 * numbers[start + 2 * i + 1]);
        }
      }
    }
  }

  /** The levels that a side predicts in a channel, each followed by its variance. */
  levels(side: number, channel: Channel): Float32Array {
    const { start, count } = this.#sections[side & 1][CHANNELS.indexOf(channel)];
    const offset = side * this.#stride + start;
    return this.#numbers.subarray(offset, offset + 2 * count);
  }

  /** The cost of laying side `a` against side `b`, which has its length. Lower is likelier. */
  cost(a: number, b: number): number {
    const numbers = this.#numbers;
    const sections = this.#sections[a & 1];
    let cost = this.#ownCosts[a] + this.#ownCosts[b];
    for (let n = 0; n < sections.length; n++) {
      const { start, count, sign, errorWeight, jointWeight } = sections[n];
      let i = a * this.#stride + start;
      let j = b * this.#stride + start + 2 * (count - 1);
      for (let left = count; left > 0; left -= MOST_FACTORS) {
        const end = i + 2 * Math.min(left, MOST_FACTORS);
        let errors = 1;
        let variances = 1;
        // `| 0` spares the engine its checks for overflow.
        for (; i < end; i = (i + 2) | 0, j = (j - 2) | 0) {
          const gap = numbers[i] - sign * numbers[j];
          const variance = numbers[(i + 1) | 0] + numbers[(j + 1) | 0];
          errors *= variance + gap * gap;
          variances *= variance;
        }
        cost += errorWeight * log(errors) + (jointWeight - errorWeight) * log(variances);
      }
    }
    return cost;
  }
}

// How unlikely it is that two sides were one seam of a photograph, as a negative log likelihood.
// Each side forecasts the seam's pixels, and says how unsure it is of each. A miss is judged against
// that doubt with a heavy tail, so a faint step in clear sky counts and a stray twig does not.

import type { Cue } from "./cues.ts";
import { CHANNELS, DEPTH, type Rims } from "./strips.ts";

/** Neighbouring samples are not independent, so the evidence is worth less than its sum. */
const TEMPER = 0.8;

const BITS = new DataView(new ArrayBuffer(8));

/** The natural logarithm to within 0.006, read off a number's bits. `Math.log` would double a seam's time. */
function log(value: number): number {
  BITS.setFloat64(0, value, true);
  const high = BITS.getInt32(4, true), fraction = (high & 0xfffff) / 0x100000;
  return ((high >> 20) - 1023 + fraction * (1.3466 - 0.3466 * fraction)) * Math.LN2;
}

/** What every side expects of the seam, by one cue. */
interface Forecasts {
  /** By side, then sample: the forecast and its variance in turn. */
  readonly numbers: Float32Array;
  /** The numbers that each side has. */
  readonly width: number;
  /** -1 if the facing side, which runs the other way, sees the same seam with the opposite sign. */
  readonly sign: number;
  readonly weight: Cue["weight"];
}

/** Writes one side's forecasts and variances, and returns the logarithm of its own doubt. */
function forecast(
  numbers: Float32Array,
  lines: Float32Array,
  { compares, trend, doubt }: Cue,
): number {
  const step = Number(compares === "steps"), base = Number(compares !== "slopes");
  const length = lines.length / DEPTH, last = length - step - 1;
  const at = (i: number): number => lines[i + step] - step * lines[i];
  for (let i = 0; i <= last; i++) {
    const edge = at(i), behind = at(length + i);
    const outer = edge - behind, inner = behind - at(2 * length + i);
    const along = at(Math.min(i + 1, last)) - at(Math.max(i - 1, 0));
    const unrest = doubt.outer * outer * outer + doubt.inner * inner * inner +
      doubt.along * along * along;
    numbers[2 * i] = base * edge + trend.outer * outer + trend.inner * inner;
    // Unrest also casts doubt on the samples next to it.
    numbers[2 * i + 1] += doubt.least + unrest;
    numbers[2 * Math.max(i - 1, 0) + 1] += unrest;
    numbers[2 * Math.min(i + 1, last) + 1] += unrest;
  }
  let doubted = 1;
  for (let i = 0; i <= last; i++) doubted *= 2 * numbers[2 * i + 1];
  return log(doubted);
}

/** Scores any two sides of a picture as a seam. */
export class Seams {
  readonly #forecasts: readonly Forecasts[];
  /** The part of a seam's cost that one side alone decides. */
  readonly #offsets: Float64Array;

  constructor(rims: Rims, cues: readonly Cue[]) {
    const offsets = this.#offsets = new Float64Array(rims.fine.sides);
    this.#forecasts = cues.map((cue) => {
      const { sides, length, values } = rims[cue.strips], { channel, compares, weight } = cue;
      const width = 2 * (compares === "steps" ? length - 1 : length), plane = DEPTH * length;
      const numbers = new Float32Array(sides * width);
      offsets.forEach((_, side) => {
        const from = (side * CHANNELS + channel) * plane;
        const own = numbers.subarray(side * width, (side + 1) * width);
        offsets[side] -= weight.own * forecast(own, values.subarray(from, from + plane), cue);
      });
      return { numbers, width, sign: compares === "levels" ? 1 : -1, weight };
    });
  }

  /** The cost of laying side `a` against side `b`. Lower is likelier. */
  cost(a: number, b: number): number {
    let cost = this.#offsets[a] + this.#offsets[b];
    for (let cue = 0; cue < this.#forecasts.length; cue++) {
      const { numbers, width, sign, weight } = this.#forecasts[cue];
      // Sums of logarithms, taken as logarithms of products. The cap on samples keeps them finite.
      let missed = 1, doubted = 1;
      const end = (a + 1) * width, mirror = (a + b + 1) * width - 2;
      for (let i = a * width; i < end; i = i + 2 | 0) {
        const j = mirror - i | 0;
        const gap = numbers[i] - sign * numbers[j],
          variance = numbers[i + 1 | 0] + numbers[j + 1 | 0];
        missed *= variance + gap * gap;
        doubted *= variance;
      }
      cost += weight.miss * log(missed) + (weight.joint - weight.miss) * log(doubted);
    }
    return cost * TEMPER;
  }
}

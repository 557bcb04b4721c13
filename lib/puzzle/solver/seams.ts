// How unlikely it is that two sides were one seam of a photograph, as a negative log likelihood.
// Each side forecasts the seam's pixels, and says how unsure it is of each. A miss is judged against
// that doubt with a heavy tail, so a faint step in clear sky counts and a stray twig does not.

import type { Cue } from "./cues.ts";
import { CHANNELS, DEPTH, type Rims, type Strips } from "./strips.ts";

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

function forecastsOf({ sides, length, values }: Strips, cue: Cue): Forecasts {
  const { channel, compares, trend, doubt, weight } = cue;
  const step = Number(compares === "steps"), base = Number(compares !== "slopes");
  const count = length - step, last = count - 1;
  const numbers = new Float32Array(sides * count * 2);
  const lines = new Float64Array(DEPTH * length), unrest = new Float64Array(count);
  for (let side = 0; side < sides; side++) {
    const from = (side * CHANNELS + channel) * DEPTH * length, to = side * count * 2;
    for (let i = 0; i < lines.length - step; i++) {
      lines[i] = values[from + i + step] - step * values[from + i];
    }
    for (let i = 0; i < count; i++) {
      const outer = lines[i] - lines[length + i];
      const inner = lines[length + i] - lines[2 * length + i];
      const along = lines[Math.min(i + 1, last)] - lines[Math.max(i - 1, 0)];
      numbers[to + 2 * i] = base * lines[i] + trend.outer * outer + trend.inner * inner;
      unrest[i] = doubt.outer * outer * outer + doubt.inner * inner * inner +
        doubt.along * along * along;
    }
    for (let i = 0; i < count; i++) {
      const near = unrest[Math.max(i - 1, 0)] + unrest[i] + unrest[Math.min(i + 1, last)];
      numbers[to + 2 * i + 1] = doubt.least + near;
    }
  }
  return { numbers, width: count * 2, sign: compares === "levels" ? 1 : -1, weight };
}

/** Scores any two sides of a picture as a seam. */
export class Seams {
  readonly #forecasts: readonly Forecasts[];
  /** The part of a seam's cost that one side alone decides. */
  readonly #offsets: Float64Array;

  constructor(rims: Rims, cues: readonly Cue[]) {
    this.#forecasts = cues.map((cue) => forecastsOf(rims[cue.strips], cue));
    this.#offsets = new Float64Array(rims.fine.sides);
    for (const { numbers, width, weight } of this.#forecasts) {
      for (let side = 0; side < this.#offsets.length; side++) {
        let doubted = 1;
        for (let i = side * width; i < (side + 1) * width; i += 2) doubted *= 2 * numbers[i + 1];
        this.#offsets[side] -= weight.own * log(doubted);
      }
    }
  }

  /** The cost of laying side `a` against side `b`. Lower is likelier. */
  cost(a: number, b: number): number {
    let cost = this.#offsets[a] + this.#offsets[b];
    for (let cue = 0; cue < this.#forecasts.length; cue++) {
      const { numbers, width, sign, weight } = this.#forecasts[cue];
      // Sums of logarithms, taken as logarithms of products. The cap on samples keeps them finite.
      let missed = 1, doubted = 1;
      for (let i = a * width, end = i + width, j = (b + 1) * width - 2; i < end; i += 2, j -= 2) {
        const gap = numbers[i] - sign * numbers[j], variance = numbers[i + 1] + numbers[j + 1];
        missed *= variance + gap * gap;
        doubted *= variance;
      }
      cost += weight.miss * log(missed) + (weight.joint - weight.miss) * log(doubted);
    }
    return cost * TEMPER;
  }
}

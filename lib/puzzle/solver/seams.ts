// How unlikely it is that two sides were one seam of a photograph, as a negative log likelihood.
// Each side forecasts the seam's pixels, and says how unsure it is of each. A miss is judged against
// that doubt with a heavy tail, so a faint step in clear sky counts and a stray twig does not.

import type { Cue } from "./cues.ts";
import { CHANNELS, DEPTH, type Strips } from "./strips.ts";

/** Neighbouring samples are not independent, so the evidence is worth less than its sum. */
const TEMPER = 0.8;

const BITS = new DataView(new ArrayBuffer(8));

/** The natural logarithm to within 0.006, read off a number's bits. `Math.log` would double a seam's time. */
function log(value: number): number {
  BITS.setFloat64(0, value, true);
  const high = BITS.getInt32(4, true), fraction = (high & 0xfffff) / 0x100000;
  return ((high >> 20) - 1023 + fraction * (1.3466 - 0.3466 * fraction)) * Math.LN2;
}

/** Scores any two sides of a picture as a seam. */
export class Seams {
  readonly #cues: readonly Cue[];
  readonly #length: number;
  /** Forecast and variance in turn, by side, then cue, then sample. */
  readonly #forecasts: Float32Array;
  /** The part of a seam's cost that one side alone decides. */
  readonly #offsets: Float64Array;

  constructor({ sides, length, values }: Strips, cues: readonly Cue[]) {
    this.#cues = cues;
    this.#length = length;
    const forecasts = this.#forecasts = new Float32Array(sides * cues.length * length * 2);
    this.#offsets = new Float64Array(sides);
    const lines = new Float64Array(DEPTH * length), unrest = new Float64Array(length);
    for (let side = 0; side < sides; side++) {
      for (let c = 0; c < cues.length; c++) {
        const { channel, step, trend, doubt, weight } = cues[c];
        const from = (side * CHANNELS + channel) * DEPTH * length;
        const to = (side * cues.length + c) * length * 2, last = length - step - 1;
        for (let i = 0; i < lines.length - step; i++) {
          lines[i] = values[from + i + step] - step * values[from + i];
        }
        for (let i = 0; i <= last; i++) {
          const outer = lines[i] - lines[length + i];
          const inner = lines[length + i] - lines[2 * length + i];
          const along = lines[Math.min(i + 1, last)] - lines[Math.max(i - 1, 0)];
          forecasts[to + 2 * i] = lines[i] + trend.outer * outer + trend.inner * inner;
          unrest[i] = doubt.outer * outer * outer + doubt.inner * inner * inner +
            doubt.along * along * along;
        }
        let product = 1;
        for (let i = 0; i <= last; i++) {
          const near = unrest[Math.max(i - 1, 0)] + unrest[i] + unrest[Math.min(i + 1, last)];
          product *= 2 * (forecasts[to + 2 * i + 1] = doubt.least + near);
        }
        this.#offsets[side] -= weight.own * log(product);
      }
    }
  }

  /** The cost of laying side `a` against side `b`. Lower is likelier. */
  cost(a: number, b: number): number {
    const cues = this.#cues, forecasts = this.#forecasts, width = this.#length * 2;
    let cost = this.#offsets[a] + this.#offsets[b];
    for (let c = 0; c < cues.length; c++) {
      const { step, weight } = cues[c];
      // Facing sides run opposite ways, so `b` is read backward and its steps change sign.
      const sign = 1 - 2 * step, span = width - 2 * step;
      let i = (a * cues.length + c) * width, j = (b * cues.length + c) * width + span - 2;
      // A sum of logarithms, taken as the logarithm of a product.
      let missed = 1, doubted = 1;
      for (const end = i + span; i < end; i += 2, j -= 2) {
        const gap = forecasts[i] - sign * forecasts[j];
        const variance = forecasts[i + 1] + forecasts[j + 1];
        missed *= variance + gap * gap;
        doubted *= variance;
      }
      cost += weight.miss * log(missed) + (weight.joint - weight.miss) * log(doubted);
    }
    return cost * TEMPER;
  }
}

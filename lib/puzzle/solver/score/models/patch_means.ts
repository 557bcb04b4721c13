// The mean of any rectangle of a rim in four look-ups, from a summed-area table.

import { CHANNELS, type Rim } from "../rims.ts";

/** A rectangle of a rim. Each range leaves out its end. */
export interface Patch {
  /** Its index in `CHANNELS`. */
  readonly channel: number;
  /** Lines, from 0 at the piece's outermost. Those below 0 lay beside it. */
  readonly outer: number;
  readonly inner: number;
  /** Samples along the side, counted from some start. */
  readonly from: number;
  readonly to: number;
}

/** The patches between each two `lines` and each two `samples`. */
export function patchGrid(channel: number, lines: number[], samples: number[]): Patch[] {
  return lines.slice(1).flatMap((inner, y) =>
    samples.slice(1).map((to, x) => ({ channel, outer: lines[y], inner, from: samples[x], to }))
  );
}

/** Gives the means of one rim at a time. */
export class PatchMeans {
  /** By channel, line and sample: the sum of all before that line and that sample. */
  readonly #sums: Float64Array;
  readonly #lines: number;
  readonly #stride: number;
  #length = 0;
  #beside = 0;

  constructor({ lines, longest }: { lines: number; longest: number }) {
    this.#lines = lines;
    this.#stride = longest + 1;
    this.#sums = new Float64Array(CHANNELS.length * (lines + 1) * this.#stride);
  }

  /** Turns to another rim. */
  load({ length, beside, channels }: Rim): void {
    const sums = this.#sums;
    const stride = this.#stride;
    this.#length = length;
    this.#beside = beside;
    for (const [channel, name] of CHANNELS.entries()) {
      const values = channels[name];
      for (let line = 0; line < this.#lines; line++) {
        const first = (channel * (this.#lines + 1) + line) * stride + 1;
        for (let i = 0, sum = 0; i < length; i++) {
          sum += values[line * length + i];
          sums[first + stride + i] = sums[first + i] + sum;
        }
      }
    }
  }

  /** The mean of a patch. One that lies past an end of the side reads the last sample there. */
  mean(patch: Patch, start: number): number {
    const sums = this.#sums;
    const from = Math.min(Math.max(start + patch.from, 0), this.#length - 1);
    const to = Math.max(Math.min(start + patch.to, this.#length), from + 1);
    const outermost = patch.channel * (this.#lines + 1) + this.#beside;
    const outer = (outermost + patch.outer) * this.#stride;
    const inner = (outermost + patch.inner) * this.#stride;
    const sum = sums[inner + to] - sums[inner + from] - sums[outer + to] + sums[outer + from];
    return sum / ((to - from) * (patch.inner - patch.outer));
  }
}

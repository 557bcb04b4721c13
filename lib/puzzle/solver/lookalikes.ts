// Scoring every pair of sides in full would take minutes at 10,000 pieces. A sketch of each side,
// its strength in a few slow waves, finds the pairs that are worth scoring.

import type { Reading } from "./cues.ts";
import { Heap } from "./heap.ts";
import { canMeet } from "./sides.ts";
import { CHANNELS, DEPTH, type Strips } from "./strips.ts";

/** The channel of each number in a sketch, and its wave: how many half periods span the side. */
const CHANNEL = [0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0];
const WAVE = [0, 0, 0, 1, 2, 1, 1, 3, 4, 2, 2, 5, 6, 3, 3, 7];
const SIZE = 16;

function sketchesOf(strips: Strips, { weights, trends }: Reading["sketch"]): Float32Array {
  const { sides, length, values } = strips;
  const sketches = new Float32Array(sides * SIZE);
  CHANNEL.forEach((channel, n) => {
    const wave = Float32Array.from(
      { length },
      (_, i) => weights[channel] * Math.cos(Math.PI * WAVE[n] * (i + 0.5) / length),
    );
    const trend = trends[channel];
    for (let side = 0; side < sides; side++) {
      const from = (side * CHANNELS + channel) * DEPTH * length;
      let sum = 0;
      for (let i = 0; i < length; i++) {
        sum += wave[i] * ((1 + trend) * values[from + i] - trend * values[from + length + i]);
      }
      sketches[side * SIZE + n] = sum;
    }
  });
  return sketches;
}

/** Finds the sides that roughly continue a side. */
export class Lookalikes {
  readonly #turns: boolean;
  /** The sides from darkest to brightest, each one's rank there, and the sketches by rank. */
  readonly #sides: Int32Array;
  readonly #ranks: Int32Array;
  readonly #sketches: Float32Array;
  readonly #nearest = new Heap();

  constructor(strips: Strips, { sketch, turns }: { sketch: Reading["sketch"]; turns: boolean }) {
    const sketches = sketchesOf(strips, sketch);
    this.#turns = turns;
    this.#ranks = Int32Array.from({ length: strips.sides }, (_, side) => side);
    this.#sides = this.#ranks.slice().sort((a, b) => sketches[a * SIZE] - sketches[b * SIZE]);
    this.#sketches = new Float32Array(sketches.length);
    this.#sides.forEach((side, rank) => {
      this.#ranks[side] = rank;
      for (let n = 0; n < SIZE; n++) this.#sketches[rank * SIZE + n] = sketches[side * SIZE + n];
    });
  }

  /** Up to `count` sides that could meet `side`, with the sketches nearest to its own. */
  of(side: number, count: number): number[] {
    const sides = this.#sides, sketches = this.#sketches, nearest = this.#nearest;
    const rank = this.#ranks[side];
    // The facing side runs the other way, which changes the sign of its odd waves.
    const wanted = sketches.slice(rank * SIZE, (rank + 1) * SIZE);
    for (let n = 0; n < SIZE; n++) if (WAVE[n] & 1) wanted[n] *= -1;
    let limit = Infinity;
    // Outward by rank, darker and brighter in turn, until brightness alone rules out both.
    for (let hop = 1, misses = 0; misses < 2; hop = hop > 0 ? -hop : 1 - hop) {
      const other = rank + hop, at = other * SIZE;
      const gap = other >= 0 && other < sides.length ? wanted[0] - sketches[at] : Infinity;
      misses = gap * gap < limit ? 0 : misses + 1;
      if (misses > 0 || !canMeet(side, sides[other], this.#turns)) continue;
      let distance = 0;
      for (let n = 0; n < SIZE && distance < limit; n += 4) {
        const a = wanted[n] - sketches[at + n], b = wanted[n + 1] - sketches[at + n + 1];
        const c = wanted[n + 2] - sketches[at + n + 2], d = wanted[n + 3] - sketches[at + n + 3];
        distance += a * a + b * b + c * c + d * d;
      }
      if (distance >= limit) continue;
      if (nearest.size === count) nearest.pop();
      nearest.push(sides[other], distance);
      if (nearest.size === count) limit = nearest.topKey;
    }
    return nearest.drain();
  }
}

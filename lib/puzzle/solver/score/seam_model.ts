// A seam model says what carries on across a true seam. It is a list of predictors. With each, a
// side predicts the samples on the seam from its rim, and gives each prediction a variance.

import type { Size } from "../../image/cut.ts";
import type { Channel, Reach, Rim } from "./rims.ts";
import { TEXTURE_CHANNELS } from "./texture.ts";

/** Predicts one quantity along a seam. Its terms are the changes from each line to the next. */
export interface Predictor {
  readonly channel: Channel;
  /** A sample is a square of this many pixels a side, if the piece has room. */
  readonly scale: number;
  /** The samples themselves, their steps along the side, or their slopes toward it. */
  readonly predicts: "levels" | "steps" | "slopes";
  /** How many of its lines of samples lay beside the piece, in the scrambled picture. */
  readonly samplesBeside: number;
  /** By term, from the outermost: how much of it the prediction carries on. */
  readonly trends: readonly number[];
  /** By term, and last for the change along the side: what its square adds to the variance. */
  readonly spreads: readonly number[];
  readonly leastVariance: number;
  /** The weights of a pair's error, of their joint variance, and of each one's own, which offsets it. */
  readonly weights: readonly [error: number, joint: number, own: number];
}

/** How to score the seams of one kind of picture. */
export interface SeamModel {
  readonly predictors: readonly Predictor[];
  /** What colour counts for in a sketch, beside brightness. */
  readonly colourWeight: number;
}

/** Pieces must be this many samples across, or samples shrink. */
const FEWEST_ACROSS = 3;

/** A model whose samples fit pieces of some size. */
export function scaledFor(model: SeamModel, { width, height }: Size): SeamModel {
  const most = Math.max(1, Math.floor(Math.min(width, height) / FEWEST_ACROSS));
  const predictors = model.predictors.map((each) => ({
    ...each,
    scale: Math.min(each.scale, most),
  }));
  return { ...model, predictors };
}

/** The lines of pixels that a model reads. */
export function reachOf({ predictors }: SeamModel): Reach {
  const deepest = (some: readonly Predictor[]): number =>
    Math.max(
      0,
      ...some.map(({ scale, samplesBeside, spreads }) => scale * (spreads.length - samplesBeside)),
    );
  const textured = deepest(
    predictors.filter(({ channel }) => TEXTURE_CHANNELS.some((name) => name === channel)),
  );
  return {
    beside: Math.max(...predictors.map(({ scale, samplesBeside }) => scale * samplesBeside)),
    inside: Math.max(deepest(predictors), textured + 1),
    textured,
  };
}

/** How many predictions a rim of `length` samples gives. */
export function countPredictions({ scale, predicts }: Predictor, length: number): number {
  return Math.ceil(length / scale) - (predicts === "steps" ? 1 : 0);
}

/** Writes a predictor's line of a rim to `out` at `offset`. Line 0 is the outermost that it reads. */
function readLine(rim: Rim, predictor: Predictor, line: number, out: Float32Array, offset: number) {
  const { length } = rim;
  const { scale, samplesBeside, predicts } = predictor;
  const values = rim.channels[predictor.channel];
  const first = (rim.beside + (line - samplesBeside) * scale) * length;
  const samples = Math.ceil(length / scale);
  for (let i = 0, previous = 0; i < samples; i++) {
    let sample = values[first + i];
    if (scale > 1) {
      const from = Math.floor(i * length / samples);
      const to = Math.ceil((i + 1) * length / samples);
      let sum = 0;
      for (let y = 0; y < scale; y++) {
        for (let x = from; x < to; x++) sum += values[first + y * length + x];
      }
      sample = sum / (scale * (to - from));
    }
    if (predicts !== "steps") out[offset + i] = sample;
    else if (i > 0) out[offset + i - 1] = sample - previous;
    previous = sample;
  }
}

/** The numbers that `readTerms` writes. */
export function countTerms(predictor: Predictor, length: number): number {
  return (predictor.spreads.length + 1) * countPredictions(predictor, length);
}

/**
 * Writes what a predictor sees of a rim, as rows of one number a prediction: each term, the change
 * along the side, and last the base to which the trends are added.
 */
export function readTerms(rim: Rim, predictor: Predictor, terms: Float32Array): void {
  const count = countPredictions(predictor, rim.length);
  const lines = predictor.spreads.length;
  const along = (lines - 1) * count;
  const base = lines * count;
  for (let line = 0; line < lines; line++) readLine(rim, predictor, line, terms, line * count);
  for (let i = 0; i < count; i++) terms[base + i] = terms[predictor.samplesBeside * count + i];
  for (let i = 0; i < along; i++) terms[i] -= terms[i + count];
  for (let i = 0; i < count; i++) {
    terms[along + i] = terms[base + Math.min(i + 1, count - 1)] - terms[base + Math.max(i - 1, 0)];
  }
  if (predictor.predicts === "slopes") terms.fill(0, base, base + count);
}

/** Adds `count` predictions to `out` from `offset`, each followed by its variance. */
export function predict(
  terms: Float32Array,
  { trends, spreads, leastVariance }: Predictor,
  { out, offset, count }: { out: Float32Array; offset: number; count: number },
): void {
  for (let i = 0; i < count; i++) {
    let prediction = terms[spreads.length * count + i];
    let spread = spreads[trends.length] * terms[trends.length * count + i] ** 2;
    for (let k = 0; k < trends.length; k++) {
      const term = terms[k * count + i];
      prediction += trends[k] * term;
      spread += spreads[k] * term * term;
    }
    out[offset + 2 * i] = prediction;
    // A change also casts doubt on the samples next to it.
    out[offset + 2 * i + 1] += leastVariance + spread;
    out[offset + 2 * Math.max(i - 1, 0) + 1] += spread;
    out[offset + 2 * Math.min(i + 1, count - 1) + 1] += spread;
  }
}

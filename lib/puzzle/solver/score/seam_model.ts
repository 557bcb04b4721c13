// A seam model says what carries on across a true seam. With it, a side predicts several quantities
// at each sample along the seam, and gives each prediction a variance.

import type { Pieces } from "../pieces.ts";

/** The weights of a pair's error, of their joint variance, and of each one's own, which offsets it. */
export type CostWeights = readonly [error: number, joint: number, own: number];

/** Something that is predicted along a seam. */
export interface Quantity {
  /** The predictions along one side. */
  readonly count: number;
  /** -1 if the facing side, which runs the other way, sees it with the opposite sign. */
  readonly sign: number;
  readonly weights: CostWeights;
}

/** A model at work on some pieces. */
export interface Predictor {
  /** What a side of `length` samples predicts. The levels of the `CHANNELS` come first, in order. */
  quantities(length: number): Quantity[];
  /** Writes each quantity's predictions to `out`, which holds zeros, each followed by its variance. */
  predict(side: number, out: Float32Array): void;
}

/** How to score the seams of one kind of picture. */
export interface SeamModel {
  /** What colour counts for in a sketch, beside brightness. */
  readonly colourWeight: number;
  predictorFor(pieces: Pieces): Predictor;
}

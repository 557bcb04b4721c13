// A seam model that carries on the trends of a rim. A rim that changes much predicts with doubt.

import type { Pieces } from "../../pieces.ts";
import { type Channel, type Rim, rimLengths, RimReader } from "../rims.ts";
import type { CostWeights, Predictor, Quantity, SeamModel } from "../seam_model.ts";

/** Predicts one quantity along a seam. Its terms are the changes from each line to the next. */
export interface Rule {
  readonly channel: Channel;
  /** A sample is a square of this many pixels a side, if the piece has room. */
  readonly scale: number;
  /** The samples themselves, their steps along the side, or their slopes toward it. */
  readonly predicts: "levels" | "steps" | "slopes";
  /** By term, from the outermost: how much of it the prediction carries on. */
  readonly trends: readonly number[];
  /** By term, and last for the change along the side: what its square adds to the variance. */
  readonly spreads: readonly number[];
  readonly leastVariance: number;
  readonly weights: CostWeights;
}

/** Pieces must be this many samples across, or samples shrink. */
const FEWEST_ACROSS = 3;
const COLOUR_WEIGHT = 7;

/** How many predictions a rim of `length` samples gives. */
function countPredictions({ scale, predicts }: Rule, length: number): number {
  return Math.ceil(length / scale) - (predicts === "steps" ? 1 : 0);
}

/** Writes a rule's line of a rim to `out` at `offset`. Line 0 is the outermost. */
function readLine(rim: Rim, rule: Rule, line: number, out: Float32Array, offset: number): void {
  const { length } = rim;
  const { scale, predicts } = rule;
  const values = rim.channels[rule.channel];
  const first = line * scale * length;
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

/**
 * Writes what a rule sees of a rim, as rows of one number a prediction: each term, the change along
 * the side, and last the base to which the trends are added.
 */
function readTerms(rim: Rim, rule: Rule, terms: Float32Array): void {
  const count = countPredictions(rule, rim.length);
  const lines = rule.spreads.length;
  const along = (lines - 1) * count;
  const base = lines * count;
  for (let line = 0; line < lines; line++) readLine(rim, rule, line, terms, line * count);
  for (let i = 0; i < count; i++) terms[base + i] = terms[i];
  for (let i = 0; i < along; i++) terms[i] -= terms[i + count];
  for (let i = 0; i < count; i++) {
    terms[along + i] = terms[base + Math.min(i + 1, count - 1)] - terms[base + Math.max(i - 1, 0)];
  }
  if (rule.predicts === "slopes") terms.fill(0, base, base + count);
}

/** Adds `count` predictions to `out` from `offset`, each followed by its variance. */
function applyRule(
  terms: Float32Array,
  { trends, spreads, leastVariance }: Rule,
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

class LinearPredictor implements Predictor {
  /** By rule: the terms of the side that was predicted last. */
  readonly terms: readonly Float32Array[];
  readonly #rules: readonly Rule[];
  readonly #reader: RimReader;

  constructor(pieces: Pieces, rules: readonly Rule[]) {
    const most = Math.max(1, Math.floor(Math.min(pieces.width, pieces.height) / FEWEST_ACROSS));
    this.#rules = rules.map((rule) => ({ ...rule, scale: Math.min(rule.scale, most) }));
    const inside = Math.max(...this.#rules.map(({ scale, spreads }) => scale * spreads.length));
    this.#reader = new RimReader(pieces, { beside: 0, inside });
    const longest = Math.max(...rimLengths(pieces));
    this.terms = rules.map(({ spreads }) => new Float32Array((spreads.length + 1) * longest));
  }

  quantities(length: number): Quantity[] {
    return this.#rules.map((rule) => ({
      count: countPredictions(rule, length),
      sign: rule.predicts === "levels" ? 1 : -1,
      weights: rule.weights,
    }));
  }

  predict(side: number, out: Float32Array): void {
    const rim = this.#reader.read(side);
    for (let n = 0, offset = 0; n < this.#rules.length; n++) {
      const rule = this.#rules[n];
      const count = countPredictions(rule, rim.length);
      readTerms(rim, rule, this.terms[n]);
      applyRule(this.terms[n], rule, { out, offset, count });
      offset += 2 * count;
    }
  }
}

/** The model that follows some rules. */
export function linearModel(rules: readonly Rule[]): SeamModel {
  return {
    colourWeight: COLOUR_WEIGHT,
    predictorFor: (pieces) => new LinearPredictor(pieces, rules),
  };
}

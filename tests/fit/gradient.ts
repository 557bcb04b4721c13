// @ts-nocheck: tests carry no types.
// The loss of a seam model on one example, and its gradient. An example is a side, its true partner
// and some rivals. The loss is the negative log of the partner's share of the likelihood.

import {
  countPredictions,
  countTerms,
  predict,
  readTerms,
} from "../../lib/puzzle/solver/score/seam_model.ts";
import { evidenceWeight, facingSign } from "../../lib/puzzle/solver/score/seam_scorer.ts";

/** A gradient of zeros, in the shape of a model's predictors. */
export function zeroGradient({ predictors }) {
  return predictors.map(({ trends, spreads }) => ({
    trends: trends.map(() => 0),
    spreads: spreads.map(() => 0),
    leastVariance: 0,
    weights: [0, 0, 0],
  }));
}

/** Memory for one example's numbers. Allocating each array anew would take most of the time. */
const memory = new Float32Array(1 << 20);
let used = 0;

function zeros(length) {
  return memory.subarray(used, used += length).fill(0);
}

/** By predictor: a rim's terms, its predictions and variances, and the loss's slope in those. */
function forward(rim, predictors) {
  return predictors.map((predictor) => {
    const count = countPredictions(predictor, rim.length);
    const terms = zeros(countTerms(predictor, rim.length)), out = zeros(2 * count);
    readTerms(rim, predictor, terms);
    predict(terms, predictor, { out, offset: 0, count });
    return { count, terms, out, slopes: zeros(2 * count) };
  });
}

/** What each of a predictor's three weights multiplies, in the cost of a pair. */
function costParts(a, b, sign) {
  let errors = 0, variances = 0, own = 0;
  for (let i = 0, j = 2 * a.count - 2; j >= 0; i += 2, j -= 2) {
    const gap = a.out[i] - sign * b.out[j], variance = a.out[i + 1] + b.out[j + 1];
    errors += Math.log(1 + gap * gap / variance);
    variances += Math.log(variance);
    own -= Math.log(4 * a.out[i + 1] * b.out[j + 1]);
  }
  return [errors, variances, own];
}

/** Adds `factor` times the slopes of a pair's cost to those of both sides. */
function addSlopes(a, b, predictor, factor) {
  const [error, joint, own] = predictor.weights, sign = facingSign(predictor);
  for (let i = 0, j = 2 * a.count - 2; j >= 0; i += 2, j -= 2) {
    const gap = a.out[i] - sign * b.out[j], variance = a.out[i + 1] + b.out[j + 1];
    const byGap = factor * error * 2 * gap / (variance + gap * gap);
    const byVariance = error / (variance + gap * gap) + (joint - error) / variance;
    a.slopes[i] += byGap;
    b.slopes[j] -= sign * byGap;
    a.slopes[i + 1] += factor * (byVariance - own / a.out[i + 1]);
    b.slopes[j + 1] += factor * (byVariance - own / b.out[j + 1]);
  }
}

/** Carries a side's slopes back to the numbers of its predictor. */
function backward({ count, terms, slopes }, gradient) {
  const { trends, spreads } = gradient;
  for (let i = 0; i < count; i++) {
    const bySpread = slopes[2 * i + 1] + slopes[2 * Math.max(i - 1, 0) + 1] +
      slopes[2 * Math.min(i + 1, count - 1) + 1];
    gradient.leastVariance += slopes[2 * i + 1];
    for (let k = 0; k < spreads.length; k++) {
      const term = terms[k * count + i];
      if (k < trends.length) trends[k] += slopes[2 * i] * term;
      spreads[k] += bySpread * term * term;
    }
  }
}

/** Adds an example's gradient to `gradient`, and returns its loss. `others[0]` is the partner. */
export function addGradient({ predictors }, { reader, side, others }, gradient) {
  used = 0;
  const weight = evidenceWeight(reader.lengthOf(side));
  const own = forward(reader.read(side), predictors);
  const facing = others.map((other) => forward(reader.read(other.side), predictors));
  const parts = facing.map((other) =>
    predictors.map((predictor, p) => costParts(own[p], other[p], facingSign(predictor)))
  );
  const costs = parts.map((byPredictor, n) =>
    Math.log(others[n].chance) + weight * byPredictor.reduce((sum, [errors, variances, own], p) => {
        const { weights } = predictors[p];
        return sum + weights[0] * errors + weights[1] * variances + weights[2] * own;
      }, 0)
  );
  const least = Math.min(...costs);
  const total = costs.reduce((sum, cost) => sum + Math.exp(least - cost), 0);
  facing.forEach((other, n) => {
    const factor = weight * (Number(n === 0) - Math.exp(least - costs[n]) / total);
    if (Math.abs(factor) < 1e-4) return;
    predictors.forEach((predictor, p) => {
      parts[n][p].forEach((part, k) => gradient[p].weights[k] += factor * part);
      addSlopes(own[p], other[p], predictor, factor);
      backward(other[p], gradient[p]);
    });
  });
  own.forEach((side, p) => backward(side, gradient[p]));
  return costs[0] - least + Math.log(total);
}

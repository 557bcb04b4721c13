// @ts-nocheck: tests carry no types.
// The loss of a seam model on a window of pieces, and its slopes. For each side, the loss is the
// negative log of its true partner's share of the likelihood, among all the sides of other pieces.

import { rimLengths } from "../../lib/puzzle/solver/score/rims.ts";
import { evidenceWeight, SeamScorer } from "../../lib/puzzle/solver/score/seam_scorer.ts";
import { pieceOf } from "../../lib/puzzle/solver/sides.ts";

/** A partner is to lead by this much more, since a whole puzzle has more rivals than a window. */
const MARGIN = 2;

/** Scores the pieces, and keeps each side's numbers and what `remember` takes from the predictor. */
function predictAll(pieces, { model, remember }) {
  const predictor = model.predictorFor(pieces), sides = [];
  const recording = {
    quantities: (length) => predictor.quantities(length),
    predict(side, numbers) {
      predictor.predict(side, numbers);
      sides[side] = { numbers, memory: remember(predictor, side) };
    },
  };
  const scorer = new SeamScorer(pieces, { predictorFor: () => recording });
  return { scorer, sides, quantities: predictor.quantities(rimLengths(pieces)[0]) };
}

/** The loss, and by `a * sides + b` its slope in the cost of each pair with `b` below `a`. */
function costSlopes(scorer, partners) {
  const { sides } = scorer;
  const costs = new Float64Array(sides * sides).fill(Infinity);
  for (let a = 0; a < sides; a++) {
    for (let b = 0; b < 4 * pieceOf(a); b++) {
      const margin = partners.get(a) === b ? MARGIN : 0;
      costs[a * sides + b] = costs[b * sides + a] = scorer.cost(a, b) + margin;
    }
  }
  const slopes = new Float64Array(sides * sides), odds = new Float64Array(sides);
  let loss = 0;
  for (const [a, partner] of partners) {
    let least = Infinity, total = 0;
    for (let b = 0; b < sides; b++) least = Math.min(least, costs[a * sides + b]);
    for (let b = 0; b < sides; b++) total += odds[b] = Math.exp(least - costs[a * sides + b]);
    loss += costs[a * sides + partner] - least + Math.log(total);
    for (let b = 0; b < sides; b++) {
      slopes[Math.max(a, b) * sides + Math.min(a, b)] += Number(b === partner) - odds[b] / total;
    }
  }
  return { loss, slopes };
}

/** Adds `factor` times the slopes of a pair's cost to those of both sides, and of the weights. */
function addPairSlopes([a, b], { quantities, weightSlopes, factor }) {
  const first = a.numbers, firstSlopes = a.slopes ??= new Float64Array(first.length);
  const second = b.numbers, secondSlopes = b.slopes ??= new Float64Array(second.length);
  for (let n = 0, start = 0; n < quantities.length; start += 2 * quantities[n++].count) {
    const { count, sign, weights } = quantities[n];
    const error = weights[0], joint = weights[1], own = weights[2];
    let errors = 0, variances = 0, owns = 0;
    for (let i = start, j = start + 2 * count - 2; j >= start; i += 2, j -= 2) {
      const gap = first[i] - sign * second[j], variance = first[i + 1] + second[j + 1];
      const byGap = factor * error * 2 * gap / (variance + gap * gap);
      const byVariance = error / (variance + gap * gap) + (joint - error) / variance;
      firstSlopes[i] += byGap;
      secondSlopes[j] -= sign * byGap;
      firstSlopes[i + 1] += factor * (byVariance - own / first[i + 1]);
      secondSlopes[j + 1] += factor * (byVariance - own / second[j + 1]);
      errors += Math.log(1 + gap * gap / variance);
      variances += Math.log(variance);
      owns -= Math.log(4 * first[i + 1] * second[j + 1]);
    }
    weightSlopes[n][0] += factor * errors;
    weightSlopes[n][1] += factor * variances;
    weightSlopes[n][2] += factor * owns;
  }
}

/**
 * The loss on a window, its slopes in each quantity's weights, and the sides that have slopes in
 * their numbers. Pairs with a slope below `faint` are sampled, each standing for several.
 */
export function lossOf({ pieces, partners }, learner, { faint, prng }) {
  const { scorer, sides, quantities } = predictAll(pieces, learner);
  const { loss, slopes } = costSlopes(scorer, partners);
  const weightSlopes = quantities.map(() => [0, 0, 0]);
  const evidence = evidenceWeight(rimLengths(pieces)[0]);
  for (let pair = 0; pair < slopes.length; pair++) {
    const size = Math.abs(slopes[pair]);
    if (size <= faint * prng()) continue;
    const factor = evidence * Math.sign(slopes[pair]) * Math.max(size, faint);
    const both = [sides[Math.floor(pair / sides.length)], sides[pair % sides.length]];
    addPairSlopes(both, { quantities, weightSlopes, factor });
  }
  return { loss, quantities, weightSlopes, sides: sides.filter((side) => side.slopes) };
}

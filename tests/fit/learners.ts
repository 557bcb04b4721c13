// @ts-nocheck: tests carry no types.
// A learner is a seam model that can be fitted. It says what to `remember` as a side is predicted,
// and from a loss (loss.ts) gives `slopes`, one for each of its `optimisers`.

import { linearModel } from "../../lib/puzzle/solver/score/models/linear.ts";
import { zeroMatrix } from "../../lib/puzzle/solver/score/models/matrix.ts";
import {
  networkModel,
  VARIANCES,
  ZERO_CODE,
} from "../../lib/puzzle/solver/score/models/network.ts";
import { INPUTS } from "../../lib/puzzle/solver/score/models/network_inputs.ts";
import { adam, muon, timesTransposed, transposed } from "./optimisers.ts";

const BY_FACTOR = { pace: 0.02, isPositive: true }, TREND = { pace: 0.007 };
const OFFSET = { pace: 0.001 }, LAYER = { pace: 0.01 };

/** The units of the hidden layers. Every layer must have a multiple of 4. */
const HIDDEN = [96, 64, 48];
/** The levels of the three channels, and then quantities whose meaning the network chooses. */
const OUTPUTS = [
  ...[0, 1, 2, 0].map((channel) => ({ channel, isLevel: true, sign: 1 })),
  ...[1, 1, -1, -1, -1].map((sign) => ({ channel: 0, sign })),
  ...[1, 1, 1, -1, -1].map((sign) => ({ sign })),
];
/** Keeps a quantity of the network's own from drifting, which would leave no two sides agreeing. */
const PULL_TO_ZERO = 0.002;
/** A few sides at a time stay in the processor's cache. */
const SIDES_AT_ONCE = 6;
/** A stored weight is at most this many steps from 0, which keeps its character printable. */
const MOST_STEPS = 28;
/** The root mean square of a layer's weights is this many. */
const USUAL_STEPS = 5.5;

function weightOptimisers({ weights }) {
  return weights.map((_, k) => adam(weights, k, k === 0 ? BY_FACTOR : OFFSET));
}

/** Adds the slopes of one side's predictions by a rule to those of the rule's own numbers. */
function addRuleSlopes({ trends, spreads, least }, { terms, slopes, count }) {
  for (let i = 0; i < count; i++) {
    const bySpread = slopes[2 * i + 1] + slopes[2 * Math.max(i - 1, 0) + 1] +
      slopes[2 * Math.min(i + 1, count - 1) + 1];
    least[0] += slopes[2 * i + 1];
    for (let k = 0; k < spreads.length; k++) {
      const term = terms[k * count + i];
      if (k < trends.length) trends[k] += slopes[2 * i] * term;
      spreads[k] += bySpread * term * term;
    }
  }
}

/** Fits the rules of a linear model, in place. */
export function linearLearner(rules) {
  return {
    model: linearModel(rules),
    remember: ({ terms }) => terms.map((each) => each.slice()),
    optimisers: rules.flatMap((rule) => [
      ...weightOptimisers(rule),
      ...rule.trends.map((_, k) => adam(rule.trends, k, TREND)),
      ...rule.spreads.map((_, k) => adam(rule.spreads, k, BY_FACTOR)),
      adam(rule, "leastVariance", BY_FACTOR),
    ]),
    slopes({ quantities, weightSlopes, sides }) {
      let start = 0;
      return rules.flatMap((rule, n) => {
        const [trends, spreads] = [rule.trends, rule.spreads].map((each) => each.map(() => 0));
        const sums = { trends, spreads, least: [0] }, { count } = quantities[n];
        for (const { memory, slopes } of sides) {
          addRuleSlopes(sums, { terms: memory[n], slopes: slopes.subarray(start), count });
        }
        start += 2 * count;
        return [...weightSlopes[n], ...trends, ...spreads, ...sums.least];
      });
    },
    stored: () => rules,
  };
}

/** A network that has learnt nothing. */
export function randomNetwork(prng) {
  const sizes = [INPUTS, ...HIDDEN, 2 * OUTPUTS.length];
  const layers = sizes.slice(1).map((units, n) => {
    const layer = zeroMatrix(units, sizes[n]);
    const bound = (n < HIDDEN.length ? 2 : 0.5) / Math.sqrt(sizes[n]);
    return { ...layer, values: layer.values.map(() => bound * (2 * prng() - 1)) };
  });
  return { outputs: OUTPUTS.map((output) => ({ ...output, weights: [0.25, 0, 0] })), layers };
}

/** The slopes in the last layer's units, with a row for each place on a side. */
function outputSlopes(outputs, { numbers, slopes, memory: { contrasts } }) {
  const result = zeroMatrix(contrasts.rows, 2 * outputs.length);
  outputs.forEach(({ channel, isLevel }, n) => {
    for (let place = 0; place < result.rows; place++) {
      const at = 2 * (n * result.rows + place), unit = place * result.columns + 2 * n;
      const contrast = channel === undefined
        ? 1
        : contrasts.values[place * contrasts.columns + channel];
      const pull = isLevel ? 0 : PULL_TO_ZERO * numbers[at] / contrast;
      result.values[unit] = slopes[at] * contrast + pull;
      if (numbers[at + 1] === VARIANCES.most && slopes[at + 1] < 0) continue;
      result.values[unit + 1] = slopes[at + 1] * (numbers[at + 1] - VARIANCES.least);
    }
  });
  return result;
}

/** The rows of several matrices, as one. */
function stacked(matrices) {
  const [{ rows, columns }] = matrices, result = zeroMatrix(matrices.length * rows, columns);
  matrices.forEach(({ values }, i) => result.values.set(values, i * values.length));
  return result;
}

/** Backpropagation: adds the slopes in each layer's weights, for some sides, to `sums`. */
function addLayerSlopes(sums, { outputs, backward, sides }) {
  let slopes = stacked(sides.map((side) => outputSlopes(outputs, side)));
  for (let n = sums.length - 1; n >= 0; n--) {
    const inputs = stacked(sides.map(({ memory }) => memory.activations[n]));
    const { values } = timesTransposed(transposed(slopes), transposed(inputs));
    for (let i = 0; i < values.length; i++) sums[n][i] += values[i];
    if (n === 0) return;
    slopes = timesTransposed(slopes, backward[n]);
    for (let i = 0; i < inputs.values.length; i++) slopes.values[i] *= Math.sign(inputs.values[i]);
  }
}

/** The step between a layer's stored weights, by their root mean square. */
function weightStep({ values }) {
  const squares = values.reduce((sum, value) => sum + value * value, 0);
  return Math.sqrt(squares / values.length) / USUAL_STEPS;
}

/** Moves a layer's exact weights, and keeps the layer at the nearest that can be stored. */
function layerOptimiser(layer) {
  const exact = layer.values.slice(), move = muon({ ...layer, values: exact }, LAYER);
  return (slopes, size) => {
    move(slopes, size);
    const step = layer.step = weightStep({ values: exact }), most = MOST_STEPS * step;
    for (let i = 0; i < exact.length; i++) {
      exact[i] = Math.min(Math.max(exact[i], -most), most);
      layer.values[i] = step * Math.round(exact[i] / step);
    }
  };
}

function storedLayer({ rows, columns, values, step }) {
  const text = String.fromCharCode(...values.map((value) => ZERO_CODE + Math.round(value / step)));
  const units = Array.from({ length: rows }, (_, y) => text.slice(y * columns, (y + 1) * columns));
  return { step, units };
}

/** Fits a network, in place. */
export function networkLearner({ outputs, layers }) {
  const copy = (matrix) => ({ ...matrix, values: matrix.values.slice() });
  return {
    model: networkModel({ outputs, layers }),
    remember: ({ activations, reader }, side) => ({
      activations: activations[side & 1].slice(0, -1).map(copy),
      contrasts: copy(reader.readings[side & 1].contrasts),
    }),
    optimisers: [...outputs.flatMap(weightOptimisers), ...layers.map(layerOptimiser)],
    slopes({ weightSlopes, sides }) {
      const sums = layers.map(({ values }) => new Float64Array(values.length));
      const backward = layers.map(transposed);
      for (let first = 0; first < sides.length; first += SIDES_AT_ONCE) {
        addLayerSlopes(sums, {
          outputs,
          backward,
          sides: sides.slice(first, first + SIDES_AT_ONCE),
        });
      }
      return [...weightSlopes.flat(), ...sums];
    },
    stored: () => ({ outputs, layers: layers.map(storedLayer) }),
  };
}

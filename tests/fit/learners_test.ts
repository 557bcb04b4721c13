// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { CLEAN } from "../../lib/puzzle/solver/score/models/clean.ts";
import { loadNetwork } from "../../lib/puzzle/solver/score/models/network.ts";
import { seededPrng } from "../../lib/random.ts";
import { PHOTO } from "../lib/puzzle/solver/found.ts";
import { puzzleOf, windowOf } from "./examples.ts";
import { linearLearner, networkLearner, randomNetwork } from "./learners.ts";
import { lossOf } from "./loss.ts";

const prng = seededPrng(1);
const WINDOW = windowOf(await puzzleOf(PHOTO, { prng }), prng);

const exactLoss = (learner) => lossOf(WINDOW, learner, { faint: 0, prng });

/** Checks a slope against the change in the loss, as `move` takes a number down and up by a step. */
function assertSlope(learner, { slope, step, move }) {
  const [below, above] = [-step, 2 * step].map((by) => {
    move(by);
    return exactLoss(learner).loss;
  });
  move(-step);
  const measured = (above - below) / (2 * step);
  // The scorer's quick logarithm has a slope that is off by a few percent.
  assert.ok(Math.abs(measured - slope) < 0.1 * Math.abs(slope), `${measured}, not ${slope}`);
}

Deno.test("linearLearner() gives the slope of the loss in each kind of number", () => {
  const rules = structuredClone(CLEAN), [rule] = rules, learner = linearLearner(rules);
  // Far from the best numbers, every slope is steep.
  Object.assign(rule, { trends: [-1, 3], spreads: [0.02, 0.02, 0.02], weights: [1, 0.3, 0] });
  rule.leastVariance = 0.05;
  const slopes = learner.slopes(exactLoss(learner));
  const places = [rule.weights, rule.trends, rule.spreads].flatMap((numbers) =>
    numbers.map((_, key) => [numbers, key])
  );
  [...places, [rule, "leastVariance"]].forEach(([numbers, key], n) => {
    assertSlope(learner, { slope: slopes[n], step: 0.003, move: (by) => numbers[key] += by });
  });
});

Deno.test("networkLearner() gives the slope of the loss in each layer", () => {
  const network = randomNetwork(prng), learner = networkLearner(network);
  const slopes = learner.slopes(exactLoss(learner)).slice(-network.layers.length);
  network.layers.forEach(({ values }, n) => {
    const norm = Math.hypot(...slopes[n]);
    const move = (by) => values.forEach((_, i) => values[i] += by * slopes[n][i] / norm);
    assertSlope(learner, { slope: norm, step: 0.01, move });
  });
});

Deno.test("a network is stored exactly as it was fitted", () => {
  const network = randomNetwork(prng), learner = networkLearner(network);
  learner.slopes(exactLoss(learner)).forEach((slope, n) => learner.optimisers[n](slope, 1));
  loadNetwork(learner.stored()).layers.forEach(({ rows, columns, values }, n) => {
    const layer = network.layers[n];
    assert.deepEqual([rows, columns], [layer.rows, layer.columns]);
    assert.ok(values.every((value, i) => value === layer.values[i]));
  });
});

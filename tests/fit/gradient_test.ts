// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { MODELS } from "../../lib/puzzle/solver/score/models/mod.ts";
import { SeamScorer } from "../../lib/puzzle/solver/score/seam_scorer.ts";
import { seededPrng } from "../../lib/random.ts";
import { PHOTO } from "../lib/puzzle/solver/found.ts";
import { DAMAGE, examplesOf, puzzleOf } from "./examples.ts";
import { addGradient, zeroGradient } from "./gradient.ts";

Deno.test("addGradient() gives the scorer's own loss, and its slope in each kind of number", async () => {
  const model = structuredClone(MODELS.jpeg), prng = seededPrng(1);
  const puzzle = await puzzleOf(PHOTO, DAMAGE.clean, prng);
  const example = examplesOf(puzzle, model, prng).reduce((a, b) => a.lead < b.lead ? a : b);
  const gradient = zeroGradient(model), loss = addGradient(model, example, gradient);

  const scorer = new SeamScorer(puzzle.pieces, model);
  const odds = example.others.map(({ side, chance }) =>
    Math.exp(-scorer.cost(example.side, side)) / chance
  );
  assert.ok(Math.abs(loss + Math.log(odds[0] / odds.reduce((a, b) => a + b))) < 0.05);

  for (const p of [0, 1, 5]) {
    for (
      const [list, key] of [["trends", 1], ["spreads", 1], ["weights", 0], ["weights", 2], [
        ,
        "leastVariance",
      ]]
    ) {
      const [numbers, slopes] = [model.predictors[p], gradient[p]].map((each) =>
        each[list] ?? each
      );
      const value = numbers[key], step = 0.005 * Math.abs(value);
      const [above, below] = [step, -step].map((by) => {
        numbers[key] = value + by;
        return addGradient(model, example, zeroGradient(model));
      });
      numbers[key] = value;
      const change = 2 * step * slopes[key];
      assert.ok(
        Math.abs(above - below - change) < 2e-5 + 0.05 * Math.abs(change),
        `${p} ${list} ${key}`,
      );
    }
  }
});

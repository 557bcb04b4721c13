// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { varySetup } from "../../../../lib/survivor/compare/vary.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { firstRanges, valuesOf } from "../../../../viewer/survivor/sweep/ranges.ts";

Deno.test("valuesOf() spaces whole values evenly, each once", () => {
  assert.deepEqual(valuesOf({ from: 10, to: 0, points: 4 }), [0, 3, 7, 10]);
  assert.deepEqual(valuesOf({ from: 1, to: 2, points: 7 }), [1, 2]);
});

Deno.test("firstRanges() offers only sweeps that can be played", () => {
  const programs = [{ file: "own.js", source: "" }];
  for (const scenario of Object.values(SCENARIOS)) {
    const setup = { scenario, seed: 1, programs };
    for (const range of firstRanges(setup)) {
      assert.ok(
        varySetup(setup, [{ key: range.key, values: valuesOf(range) }]).length >= 4,
        range.key,
      );
    }
  }
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { describeConfidence } from "../../../../lib/puzzle/solver/confidence.ts";

Deno.test("describeConfidence() rounds down to a whole percent, but not below it", () => {
  for (const [confidence, percent] of [[0.58, 58], [0.29, 29], [0.989, 98]]) {
    const words = describeConfidence({ confidence, sure: false, doubtful: [3] });
    assert.match(words, new RegExp(`: confidence ${percent}%, 1 doubtful cell\\.$`));
  }
});

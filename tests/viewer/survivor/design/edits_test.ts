// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { withPercent } from "../../../../viewer/survivor/design/edits.ts";

Deno.test("withPercent() shares the rest as the other attacks did", () => {
  const weights = { rock: 3, paper: 1, scissors: 1 };
  assert.deepEqual(withPercent(weights, "paper", 60), { rock: 30, paper: 60, scissors: 10 });
  assert.deepEqual(withPercent({ rock: 1 }, "rock", 0), { rock: 0, paper: 50, scissors: 50 });
});

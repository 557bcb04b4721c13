// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { explain } from "../../../../lib/blunder/mod.ts";
import { check } from "../../../support/property.ts";
import { anyMap, city, plainText } from "../maps.ts";
import { referenceWalk } from "../reference.ts";

const reasons = (rows) => Array.from(explain(city(rows)), ({ reason }) => reason);

Deno.test("explain() gives the cause and the effect of each move", () => {
  assert.deepEqual(reasons("   @ |TXBI |###X#|$  T "), [
    "starts heading south; I reverses the priorities",
    "blocked by X, priorities reversed: west is the first free; B switches breaker mode on",
    "straight on; breaks the X",
    "straight on; T puts him on row 4, column 4",
    "straight on",
    "straight on",
    "straight on; reaches the booth",
  ]);
  assert.deepEqual(reasons("$@BXW"), [
    "blocked by #: east is the first free; B switches breaker mode on",
    "straight on; breaks the X",
    "straight on; W turns him west",
    "follows the W; the X there is already broken",
    "straight on; B switches breaker mode off",
    "straight on",
    "straight on; reaches the booth",
  ]);
});

Deno.test("explain() walks as the reference does, and a loop ends as its cycle began", () => {
  check([anyMap], (map) => {
    const { moves, cycle } = referenceWalk(plainText(map));
    const steps = [...explain(map)];
    assert.deepEqual(steps.map(({ direction }) => direction), moves);
    if (cycle) assert.deepEqual(steps.at(-1).after, steps[cycle.start].before);
  });
});

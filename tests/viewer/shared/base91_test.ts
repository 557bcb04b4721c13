// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { fromBase91, toBase91 } from "../../../viewer/shared/page/base91.ts";
import { check, fc } from "../../support/property.ts";

Deno.test("toBase91() writes text that can stand in a script, and fromBase91() reads it", () => {
  check([fc.uint8Array({ size: "medium" })], (bytes) => {
    const text = toBase91(bytes);
    assert.doesNotMatch(text, /[^ -~]|["\\<]/);
    assert.equal(text.length, 2 * Math.ceil(8 * bytes.length / 13));
    assert.deepEqual(fromBase91(text, bytes.length), bytes);
  });
});

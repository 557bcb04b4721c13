// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { checkImageBytes, checkImageSize } from "../../../../lib/puzzle/image/limits.ts";

Deno.test("checkImageBytes() refuses one byte past 100 MB", () => {
  checkImageBytes(100_000_000);
  assert.throws(() => checkImageBytes(100_000_001), /100 MB/);
});

Deno.test("checkImageSize() refuses one row past 120 megapixels", () => {
  checkImageSize({ width: 12_000, height: 10_000 });
  assert.throws(() => checkImageSize({ width: 12_000, height: 10_001 }), /120 megapixels/);
});

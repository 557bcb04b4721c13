// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { PatchMeans } from "../../../../../../lib/puzzle/solver/score/models/patch_means.ts";

Deno.test("PatchMeans gives a patch's mean, of what lies within the side's ends", () => {
  // A sample holds its number, 10 for each line, and 100 for each channel.
  const channel = (n) =>
    Float32Array.from({ length: 20 }, (_, i) => i % 5 + 10 * Math.floor(i / 5) + 100 * n);
  const channels = { brightness: channel(0), blueness: channel(1), redness: channel(2) };
  const means = new PatchMeans({ lines: 4, longest: 8 });
  means.load({ length: 5, beside: 1, channels });
  const patch = { channel: 2, outer: -1, inner: 1, from: -1, to: 2 };
  assert.deepEqual([2, 0, 4, -9, 9].map((start) => means.mean(patch, start)), [
    207,
    205.5,
    208.5,
    205,
    209,
  ]);
  assert.equal(means.mean({ channel: 0, outer: 2, inner: 3, from: 0, to: 1 }, 3), 33);
});

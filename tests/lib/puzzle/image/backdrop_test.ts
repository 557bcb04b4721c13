// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { withBackdrop } from "../../../../lib/puzzle/image/backdrop.ts";
import { drawn } from "../fixtures.ts";

const flattened = (...pixels) => [...withBackdrop(drawn(pixels.length, 1, (x) => pixels[x])).data];

Deno.test("withBackdrop() lays a dark picture on white, and a pale one on slate", () => {
  assert.deepEqual(flattened([0, 0, 0, 255], [0, 0, 0, 51]), [0, 0, 0, 255, 204, 204, 204, 255]);
  assert.deepEqual(flattened([250, 250, 250, 255], [0, 0, 0, 0]), [
    250,
    250,
    250,
    255,
    38,
    42,
    54,
    255,
  ]);
});

Deno.test("withBackdrop() returns an opaque picture as it is", () => {
  const picture = drawn(2, 2, () => [1, 2, 3]);
  assert.equal(withBackdrop(picture), picture);
});

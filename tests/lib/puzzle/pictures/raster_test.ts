// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { box, polygon } from "../../../../lib/puzzle/pictures/outline.ts";
import { Raster } from "../../../../lib/puzzle/pictures/raster.ts";
import { downwards, FRAME, palette, rgb } from "../../../../lib/puzzle/pictures/shape.ts";

/** The red of each pixel, after painting `shape` on black. */
function reds(size, shape) {
  const raster = new Raster(size, size);
  raster.fill([FRAME, rgb(0)]);
  raster.fill(shape);
  return [...raster.picture.data.filter((_, i) => i % 4 === 0)];
}

Deno.test("Raster.fill() shades a pixel by how much of it is covered", () => {
  assert.deepEqual(reds(2, [box([-40, -40], [115, 90]), rgb(0xc80000)]), [200, 100, 0, 0]);
  assert.deepEqual(reds(2, [polygon(0, 0, 0, 100, 100, 100), rgb(0xc80000)]), [100, 0, 200, 100]);
});

Deno.test("Raster.fill() blends translucent paint and gradients", () => {
  assert.deepEqual(reds(1, [FRAME, rgb(0xc80000, 0.5)]), [100]);
  const column = reds(4, [FRAME, downwards(0, 100, palette(0, 0xc80000))]).filter((_, i) =>
    i % 4 === 0
  );
  assert.deepEqual(column, [0, 50, 100, 150]);
});

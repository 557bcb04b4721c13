// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { cropOf } from "../../../../lib/puzzle/image/cut.ts";
import { checkGrid, croppedShare, gridNear, gridsFor } from "../../../../lib/puzzle/game/grids.ts";
import { check, fc } from "../../../support/property.ts";

Deno.test("gridNear() follows the picture's shape", () => {
  assert.deepEqual(gridNear({ width: 900, height: 900 }, 16), { rows: 4, columns: 4 });
  assert.deepEqual(gridNear({ width: 4000, height: 3000 }, 16), { rows: 3, columns: 4 });
  assert.deepEqual(gridNear({ width: 1080, height: 1920 }, 16), { rows: 5, columns: 3 });
  assert.deepEqual(gridNear({ width: 5000, height: 1000 }, 16), { rows: 2, columns: 10 });
});

Deno.test("gridsFor() offers only grids that can be played, with at most a fifth cropped", () => {
  const side = fc.integer({ min: 2, max: 9000 });
  check([side, side], (width, height) => {
    const grids = gridsFor({ width, height });
    assert.ok(grids.length > 0);
    for (const grid of grids) {
      cropOf({ width, height }, checkGrid(grid));
      const isSliver = width > 100 * height || height > 100 * width;
      assert.ok(isSliver || croppedShare({ width, height }, grid) <= 0.2);
    }
  });
});

Deno.test("gridsFor() refuses a picture one pixel high", () => {
  assert.throws(() => gridsFor({ width: 9, height: 1 }), /9 by 1 pixels is too small/);
});

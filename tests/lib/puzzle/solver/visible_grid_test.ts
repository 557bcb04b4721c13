// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { arrange } from "../../../../lib/puzzle/image/cut.ts";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { paintPicture } from "../../../../lib/puzzle/pictures/paint.ts";
import { visibleGrid } from "../../../../lib/puzzle/solver/visible_grid.ts";

const picture = paintPicture("balloons", { width: 480, height: 360 });

Deno.test("visibleGrid() finds the grid that a picture was scrambled with", () => {
  for (const scale of [1, 2, 3, 6, 10]) {
    const grid = { rows: 3 * scale, columns: 4 * scale };
    assert.deepEqual(visibleGrid(arrange(picture, deal(grid, { seed: 1 }))), grid);
  }
});

Deno.test("visibleGrid() finds none in a whole picture, or a blank one", () => {
  assert.equal(visibleGrid(picture), undefined);
  assert.equal(visibleGrid({ ...picture, data: picture.data.map(() => 255) }), undefined);
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { arrange, crop, cropOf } from "../../../../lib/puzzle/image/cut.ts";
import { arrangeInPlace, cropInPlace } from "../../../../lib/puzzle/image/in_place.ts";
import { check, fc } from "../../../support/property.ts";
import { drawn, grids } from "../fixtures.ts";

Deno.test("cropInPlace() and arrangeInPlace() give what crop() and arrange() give", () => {
  const length = fc.integer({ min: 6, max: 30 });
  check([grids, length, length, fc.nat()], (grid, width, height, seed) => {
    const whole = drawn(width, height, (x, y) => [x, y]), board = deal(grid, { seed });
    const expected = arrange(crop(whole, grid), board);
    const picture = cropInPlace(whole, cropOf(whole, grid));
    arrangeInPlace(picture, board);
    assert.deepEqual(picture, expected);
  });
});

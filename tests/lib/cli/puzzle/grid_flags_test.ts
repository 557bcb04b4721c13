// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { gridFor, parseGrid } from "../../../../lib/cli/puzzle/grid_flags.ts";
import { formatGrid } from "../../../../lib/puzzle/cut.ts";
import { check, checkParserIsTotal, fc } from "../../../support/property.ts";

const grids = fc.record({
  rows: fc.integer({ min: 1, max: 100 }),
  columns: fc.integer({ min: 2, max: 100 }),
});

Deno.test("parseGrid() reads what formatGrid() writes, and other ways to type it", () => {
  check([grids], (grid) => assert.deepEqual(parseGrid(formatGrid(grid), "--grid"), { ...grid }));
  for (const text of ["3X4", "3×4", " 3 x 4 ", "3*4"]) {
    assert.deepEqual(parseGrid(text, "--grid"), { rows: 3, columns: 4 });
  }
});

Deno.test("parseGrid() answers any text with a grid or an InputError", () => {
  checkParserIsTotal((text) => parseGrid(text, "--grid"), grids.map(formatGrid));
  assert.throws(() => parseGrid("16", "--grid"), /--grid must be ROWSxCOLUMNS/);
  assert.throws(() => parseGrid("0x4", "--grid"), /rows must be a whole number from 1/);
  assert.throws(() => parseGrid("73x137", "--grid"), /10,000 pieces, not 10,001/);
});

Deno.test("gridFor() counts whole pieces, and refuses too many or too few", () => {
  const size = { width: 137, height: 73 };
  assert.deepEqual(gridFor(size, {}), { rows: 4, columns: 4 });
  assert.deepEqual(gridFor(size, { piece: 28 }), { rows: 2, columns: 4 });
  assert.throws(() => gridFor(size, { piece: 1 }), /10,001 pieces.*Use larger pieces/);
  assert.throws(() => gridFor(size, { piece: 70 }), /1 piece,.*Use smaller pieces/);
  assert.throws(
    () => gridFor(size, { grid: { rows: 74, columns: 1 } }),
    /too small for a 74x1 grid/,
  );
});

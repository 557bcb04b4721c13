// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import {
  arrange,
  countPieces,
  crop,
  cropOf,
  formatGrid,
  parseGrid,
} from "../../../../lib/puzzle/image/cut.ts";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { check, checkParserIsTotal, fc } from "../../../support/property.ts";

/** A picture whose pixels are numbered, row by row, in their red. */
function numbered(width, height) {
  const data = Uint8ClampedArray.from({ length: width * height * 4 }, (_, i) => i & 3 ? i : i >> 2);
  return { width, height, data };
}

const reds = ({ data }) => [...data.filter((_, i) => i % 4 === 0)];

Deno.test("cropOf() takes the largest square pieces from the middle", () => {
  const size = { width: 672, height: 505 };
  assert.deepEqual(cropOf(size, { rows: 4, columns: 4 }), {
    left: 84,
    top: 0,
    width: 504,
    height: 504,
    side: 126,
  });
  assert.deepEqual(cropOf(size, { rows: 2, columns: 3, side: 200 }), {
    left: 36,
    top: 52,
    width: 600,
    height: 400,
    side: 200,
  });
  assert.throws(() => cropOf(size, { rows: 506, columns: 1 }), /rows must be .* to 505/);
  assert.throws(() => cropOf(size, { rows: 4, columns: 4, side: 127 }), /side .* to 126/);
});

Deno.test("crop() copies the middle, and returns a picture that fits as it is", () => {
  const picture = numbered(4, 2);
  assert.deepEqual(reds(crop(picture, { rows: 2, columns: 2 })), [1, 2, 5, 6]);
  assert.equal(crop(picture, { rows: 1, columns: 2 }), picture);
});

Deno.test("arrange() moves pieces and turns them clockwise", () => {
  const drawn = (turns) =>
    reds(
      arrange(numbered(4, 2), {
        rows: 1,
        columns: 2,
        cells: [{ piece: 1, turns }, { piece: 0, turns: 0 }],
      }),
    );
  assert.deepEqual(drawn(0), [2, 3, 0, 1, 6, 7, 4, 5]);
  assert.deepEqual(drawn(1), [6, 2, 0, 1, 7, 3, 4, 5]);
  assert.deepEqual(drawn(2), [7, 6, 0, 1, 3, 2, 4, 5]);
  assert.deepEqual(drawn(3), [3, 7, 0, 1, 2, 6, 4, 5]);
});

Deno.test("arrange() undoes a deal with its inverse", () => {
  const few = fc.integer({ min: 2, max: 4 });
  check([few, few, few, fc.nat()], (rows, columns, side, seed) => {
    const picture = numbered(columns * side, rows * side),
      dealt = deal({ rows, columns }, { seed });
    const cells = [];
    dealt.cells.forEach(({ piece, turns }, i) =>
      cells[piece] = { piece: i, turns: (4 - turns) % 4 }
    );
    assert.deepEqual(arrange(arrange(picture, dealt), { rows, columns, cells }), picture);
  });
});

Deno.test("arrange() reads pixels that start at any byte of their buffer", () => {
  const picture = numbered(2, 2), data = new Uint8ClampedArray([9, ...picture.data]).subarray(1);
  const board = { rows: 1, columns: 1, cells: [{ piece: 0, turns: 0 }] };
  assert.deepEqual(arrange({ ...picture, data }, board), picture);
});

Deno.test("arrange() refuses a board that does not suit the picture", () => {
  const cell = { piece: 0, turns: 0 };
  const draw = (width, cells) => () => arrange(numbered(width, 2), { rows: 1, columns: 2, cells });
  assert.throws(draw(5, [cell, cell]), /1x2 grid does not cut 5 by 2 pixels/);
  assert.throws(draw(4, [cell]), /needs 2 cells/);
  assert.throws(draw(4, [cell, { piece: 2, turns: 0 }]), /piece must be .* 0 to 1/);
  assert.throws(draw(4, [cell, { piece: 1, turns: 4 }]), /turns must be .* 0 to 3/);
});

Deno.test("countPieces() allows 2 to 10,000", () => {
  assert.equal(countPieces({ rows: 1, columns: 2 }), 2);
  assert.equal(countPieces({ rows: 100, columns: 100 }), 10_000);
  assert.throws(() => countPieces({ rows: 1, columns: 1 }), /2 to 10,000 pieces, not 1\./);
  assert.throws(() => countPieces({ rows: 73, columns: 137 }), /not 10,001/);
});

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

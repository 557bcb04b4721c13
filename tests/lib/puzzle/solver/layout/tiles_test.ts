// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { drawTile, drawTiles } from "../../../../../lib/puzzle/solver/layout/draw.ts";
import { plainLayout } from "../../../../../lib/puzzle/solver/layout/layout.ts";
import { cutTiles, looseTiles } from "../../../../../lib/puzzle/solver/layout/tiles.ts";
import { drawn } from "../../fixtures.ts";

/** A picture whose red is each digit of some rows, and back. */
const pictureOf = (...rows) => drawn(rows[0].length, rows.length, (x, y) => [+rows[y][x]]);
const rowsOf = ({ width, data }) =>
  data.filter((_, i) => i % 4 === 0).join("").match(new RegExp(`.{${width}}`, "g"));
const pair = (turns) => ({
  rows: 1,
  columns: 2,
  cells: [{ piece: 1, turns }, { piece: 0, turns: 0 }],
});
const layout = (width, height, more) => ({ ...plainLayout(pair(0), { width, height }), ...more });

Deno.test("drawTiles() drops gutters and margins, and turns clockwise", () => {
  const page = pictureOf("000000", "012056", "034078");
  const tiles = cutTiles(page, layout(2, 2, { left: 1, top: 1, gapX: 1 }));
  assert.deepEqual(rowsOf(drawTiles(tiles, pair(1))), ["7512", "8634"]);
  assert.deepEqual(rowsOf(drawTile(tiles, 1)), ["56", "78"]);
});

Deno.test("drawTiles() keeps a leftover edge, and gives an oblong only half turns", () => {
  const leftover = { width: 1, height: 1 };
  const tiles = cutTiles(pictureOf("12345", "67890"), layout(2, 1, { leftover }));
  assert.deepEqual(rowsOf(drawTiles(tiles, pair(2))), ["43125", "67890"]);
  assert.deepEqual(rowsOf(drawTiles(tiles, pair(2), { leftover: false })), ["4312"]);
  assert.throws(() => drawTiles(tiles, pair(1)), /half turn/);
});

Deno.test("drawTiles() fills what lines hid from the nearest pixel", () => {
  const lines = { left: 1, gapX: 2, drawnLines: true };
  const tiles = cutTiles(pictureOf("12300678"), layout(2, 1, lines));
  assert.deepEqual(rowsOf(drawTiles(tiles, pair(0))), ["66772233"]);
});

Deno.test("drawTiles() leaves no trace of a gutter that bled into the tiles", () => {
  const tile = (
    digit,
  ) => ["7".repeat(12), ...Array(10).fill(`7${digit.repeat(10)}7`), "7".repeat(12)];
  const rows = tile("1").map((row, y) => `${row}9${tile("2")[y]}`);
  const page = drawn(25, 12, (x, y) => [20 * rows[y][x]]);
  const { data } = drawTiles(cutTiles(page, layout(12, 12, { gapX: 1 })), pair(0));
  assert.deepEqual(new Set(data.filter((_, i) => i % 4 === 0)), new Set([40, 20]));
});

Deno.test("cutTiles() refuses a layout that does not lie in the picture", () => {
  for (const wrong of [{ left: 1 }, { top: -1 }, { tileWidth: 0 }, { gapX: NaN }]) {
    assert.throws(() => cutTiles(pictureOf("1234"), layout(2, 1, wrong)), /do not lie inside/);
  }
});

Deno.test("looseTiles() numbers tiles by name, and names one of another size", () => {
  const named = ["b", "c", "a"].map((name, i) => ({ name, picture: pictureOf(`${i}${i}`) }));
  const tiles = looseTiles(named);
  assert.deepEqual([0, 1, 2].flatMap((piece) => rowsOf(drawTile(tiles, piece))), [
    "22",
    "00",
    "11",
  ]);
  assert.throws(
    () => looseTiles([{ name: "0.png", picture: pictureOf("123") }, ...named]),
    /0\.png is 3 by 1 pixels, but the usual tile is 2 by 1/,
  );
  assert.throws(() => looseTiles(named.slice(2)), /2 to 10,000 pieces/);
});

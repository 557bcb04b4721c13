// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { emptyMap, paintLine, resize } from "../../../../lib/blunder/map/edit.ts";
import { parseMap } from "../../../../lib/blunder/mod.ts";
import { city } from "../maps.ts";

const at = (row, column) => ({ row, column });
const dab = (map, tile, cell) => paintLine(map, { tile, from: cell, to: cell });

Deno.test("paintLine() leaves no gap, and stops at the edge", () => {
  const line = { tile: "X", from: at(0, 1), to: at(0, 9) };
  assert.equal(paintLine(parseMap("@...\n...$"), line).tiles, "@XXX   $");
});

Deno.test("paintLine() moves the start, the booth and the nearer teleporter", () => {
  const map = city("T@ $ T");
  assert.deepEqual(dab(map, "@", at(1, 3)), city("T @$ T"));
  assert.deepEqual(dab(map, "$", at(1, 5)), city("T@  $T"));
  assert.deepEqual(dab(map, "T", at(1, 5)), city("T@ $T "));
  assert.deepEqual(dab(city("T@ $"), "T", at(1, 3)), city("T@T$"));
});

Deno.test("resize() keeps a border on the outside", () => {
  assert.deepEqual(resize(city("@$|XB"), { rows: 5, columns: 5 }), city("@$ |XB |   "));
  assert.deepEqual(resize(city("@$B|XXB|IIB"), { rows: 4, columns: 4 }), city("@$|XX"));
  assert.equal(resize(parseMap("@$"), { rows: 2, columns: 3 }).tiles, "@$    ");
});

Deno.test("resize() moves the start and the booth inside", () => {
  assert.deepEqual(resize(city("@  |   |  $"), { rows: 4, columns: 4 }), city("@ | $"));
  assert.deepEqual(resize(city("   |  @|  $"), { rows: 4, columns: 4 }), city("  |$@"));
});

Deno.test("emptyMap() has a start and a booth, however small it is asked to be", () => {
  assert.deepEqual(emptyMap({ rows: 1, columns: 5 }), city("@  |  $"));
});

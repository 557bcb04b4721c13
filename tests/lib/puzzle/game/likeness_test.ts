// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { newGame } from "../../../../lib/puzzle/game/game.ts";
import { likenessOf } from "../../../../lib/puzzle/game/likeness.ts";
import { seededPrng } from "../../../../lib/random.ts";
import { drawn } from "../fixtures.ts";

const GRID = { rows: 4, columns: 4 };
const WHITE = [255, 255, 255];
const ALL = [...Array(16).keys()];
const BORDER = ALL.filter((piece) => ![5, 6, 9, 10].includes(piece));

/** The pieces that pass for the one at `place`, given `turns`. */
function passingFor(picture, place, turns = 0) {
  const likeness = likenessOf(picture, GRID);
  return ALL.filter((piece) => likeness({ piece, turns }, place));
}

function logo(x, y) {
  if (x > 150 && x < 280 && y > 160 && y < 215) return [20, 40, 90];
  return Math.hypot(x - 199.5, y - 199.5) < 90 ? [210, 40, 40] : [240, 236, 225];
}

Deno.test("likenessOf() exchanges the blank pieces of a half-white picture, any way up", () => {
  const picture = drawn(400, 400, (x, y) => y < 200 ? WHITE : [x * 0.6, y * 0.5, 90]);
  for (const turns of [0, 1, 2, 3]) {
    assert.deepEqual(passingFor(picture, 2, turns), ALL.slice(0, 8));
  }
  assert.deepEqual(passingFor(picture, 9), [9]);
  assert.deepEqual(passingFor(picture, 9, 2), []);
});

for (const noise of [0, 3, 12]) {
  Deno.test(`likenessOf() exchanges a logo's ground but not the logo, with noise of ${noise}`, () => {
    const prng = seededPrng(1);
    const picture = drawn(
      400,
      400,
      (x, y) => logo(x, y).map((value) => value + noise * (2 * prng() - 1)),
    );
    assert.deepEqual(passingFor(picture, 0, 1), BORDER);
    for (const place of [5, 6, 9, 10]) assert.deepEqual(passingFor(picture, place), [place]);
  });
}

Deno.test("likenessOf() accepts a piece that looks the same once turned into place", () => {
  const disc = drawn(404, 404, (x, y) => Math.hypot(x - 201.5, y - 201.5) < 90 ? [0, 0, 0] : WHITE);
  assert.deepEqual([0, 1, 2, 3].map((turns) => passingFor(disc, 6, turns)), [[6], [5], [9], [10]]);
});

const MARKS = {
  "a speck": (x, y) => x === 150 && y === 40 && [120, 120, 120],
  "a faint wire along its edge": (_, y) => y === 0 && [165, 165, 165],
  "a faint smudge": (x, y) => Math.hypot(x - 150, y - 50) < 16 && [193, 193, 193],
  "a shade of five steps": () => [195, 195, 195],
  "a tint of equal brightness": () => [206, 197, 200],
  "fine stripes of equal mean": (x) => x % 2 ? [170, 170, 170] : [230, 230, 230],
};
for (const [name, markAt] of Object.entries(MARKS)) {
  Deno.test(`likenessOf() tells a blank piece from one with ${name}`, () => {
    const picture = drawn(
      400,
      400,
      (x, y) => x >= 100 && x < 200 && y < 100 && markAt(x, y) || [200, 200, 200],
    );
    assert.deepEqual(passingFor(picture, 0), ALL.filter((piece) => piece !== 1));
  });
}

Deno.test("likenessOf() sees one faint pixel of a picture so small that it is shown enlarged", () => {
  const sprite = drawn(16, 16, (x, y) => x === 5 && y === 1 ? [245, 245, 245] : WHITE);
  assert.deepEqual(passingFor(sprite, 0), ALL.filter((piece) => piece !== 1));
});

Deno.test("likenessOf() exchanges a graded sky along its rows only, and upright", () => {
  const sky = drawn(400, 400, (_, y) => [100 + y / 10, 150 + y / 10, 230]);
  assert.deepEqual(passingFor(sky, 5), [4, 5, 6, 7]);
  assert.deepEqual(passingFor(sky, 5, 2), []);
});

Deno.test("likenessOf() ignores what is cropped away or transparent", () => {
  assert.deepEqual(passingFor(drawn(60, 40, (x) => x < 10 ? [0, 0, 0] : WHITE), 0), ALL);
  assert.deepEqual(passingFor(drawn(40, 40, (x, y) => [x * 6, y * 6, 0, 0]), 0), ALL);
});

Deno.test("newGame() refuses a picture so plain that every deal looks solved", () => {
  const likeness = likenessOf(drawn(40, 40, () => WHITE), GRID);
  assert.throws(
    () => newGame(GRID, { seed: 1, likeness }),
    /so plain that every deal looks solved/,
  );
});

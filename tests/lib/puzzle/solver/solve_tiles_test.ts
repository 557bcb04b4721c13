// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { arrange } from "../../../../lib/puzzle/image/cut.ts";
import {
  cutTiles,
  drawTiles,
  findLayout,
  looseTiles,
  paintPicture,
  solve,
  solveTiles,
} from "../../../../lib/puzzle/mod.ts";
import { drawTile } from "../../../../lib/puzzle/solver/layout/draw.ts";
import { seededPrng } from "../../../../lib/random.ts";
import { isInstalled, permittedTest } from "../../../support/permitted.ts";
import { drawn } from "../fixtures.ts";
import { neighbourAccuracy } from "./accuracy.ts";
import { asJpeg, fillBox, onPage, PHOTO, resized, scrambled, WHITE, withLines } from "./found.ts";

/** Solves a puzzle from its picture alone. */
function restore({ picture, dealt }) {
  const tiles = cutTiles(picture, findLayout(picture)), solution = solveTiles(tiles);
  const accuracy = neighbourAccuracy(dealt, solution);
  return { ...solution, accuracy, picture: drawTiles(tiles, solution) };
}

Deno.test("solveTiles() gives the very picture from oblongs, strips, gutters and a leftover", () => {
  for (
    const puzzle of [
      scrambled(PHOTO, { width: 40, height: 60 }),
      scrambled(PHOTO, { width: 8, height: 360 }),
      scrambled(PHOTO, { width: 50, leftover: true }),
      onPage(scrambled(PHOTO, { width: 60 }), { gap: 3, left: 11, top: 4 }),
    ]
  ) {
    const { picture, turned, sure } = restore(puzzle);
    assert.deepEqual({ picture, turned, sure }, { picture: PHOTO, turned: false, sure: true });
  }
});

Deno.test("solveTiles() turns oblongs by halves, and the whole to meet its leftover edge", () => {
  const { accuracy, turned } = restore(scrambled(PHOTO, { width: 40, height: 60, turns: true }));
  assert.deepEqual([accuracy, turned], [1, true]);
  const upsideDown = {
    ...PHOTO,
    data: new Uint8ClampedArray(new Int32Array(PHOTO.data.buffer).toReversed().buffer),
  };
  for (const photo of [PHOTO, upsideDown]) {
    assert.deepEqual(
      restore(scrambled(photo, { width: 50, turns: true, leftover: true })).picture,
      photo,
    );
  }
});

Deno.test("solveTiles() notices one turned piece among many", () => {
  const grid = { rows: 9, columns: 12 }, dealt = deal(grid, { seed: 1, turns: false });
  dealt.cells[40].turns = 1;
  assert.deepEqual(restore({ picture: arrange(PHOTO, dealt), dealt }).picture, PHOTO);
});

Deno.test("solveTiles() puts the hole of a sliding puzzle where the missing tile was", () => {
  for (const hole of [0, 5, 10]) {
    const page = onPage(scrambled(PHOTO, { width: 120 }), { gap: 4, left: 8, top: 8, hole });
    const { accuracy, blank } = restore(page);
    assert.deepEqual([accuracy, blank], [1, hole]);
  }
});

Deno.test("solveTiles() does not draw a hole in smooth sky to a corner", () => {
  for (const [name, hole] of [["balloons", 1], ["harbour", 4]]) {
    const picture = paintPicture(name, { width: 240, height: 180 });
    const page = onPage(scrambled(picture, { width: 60 }), { gap: 3, hole });
    assert.equal(neighbourAccuracy(page.dealt, solveTiles(cutTiles(page.picture, page.layout))), 1);
  }
});

Deno.test("solveTiles() finds the shape of loose tiles, or takes it", () => {
  for (const [width, height, turns] of [[60, 60, false], [40, 40, true], [20, 360, false]]) {
    const { picture, layout, dealt } = scrambled(PHOTO, { width, height, turns });
    const tiles = looseTiles(dealt.cells.map((_, piece) => ({
      name: String(piece).padStart(3, "0"),
      picture: drawTile(cutTiles(picture, layout), piece),
    })));
    assert.equal(neighbourAccuracy(dealt, solveTiles(tiles)), 1);
    assert.equal(solveTiles(tiles, { grid: { rows: 2, columns: dealt.cells.length / 2 } }).rows, 2);
    assert.throws(() => solveTiles(tiles, { grid: { rows: 5, columns: 5 } }), /does not hold/);
  }
});

permittedTest("solveTiles() restores a picture with lines, a JPEG and a resized one", async () => {
  const puzzle = scrambled(PHOTO, { width: 40 });
  for (
    const damaged of [withLines(puzzle), await asJpeg(puzzle, 75), await resized(puzzle, 0.87)]
  ) {
    const { accuracy, turned } = restore(damaged);
    assert.ok(accuracy > 0.95 && !turned, `${accuracy}`);
  }
}, { ignore: !isInstalled("convert") });

permittedTest(
  "solveTiles() does not leave a JPEG's few pieces as they lay, though smeared together",
  async () => {
    for (const [width, height] of [[240, 180], [160, 120], [60, 360]]) {
      for (const seed of [1, 3]) {
        const { picture, layout, dealt } = await asJpeg(
          scrambled(PHOTO, { width, height, seed }),
          75,
        );
        assert.equal(neighbourAccuracy(dealt, solveTiles(cutTiles(picture, layout))), 1);
      }
    }
  },
  { ignore: !isInstalled("convert") },
);

Deno.test("solve() gives one picture whatever the order of the pieces, even a wrong one", () => {
  const prng = seededPrng(1), grid = { rows: 4, columns: 5 };
  const noise = drawn(50, 40, () => [255 * prng(), 255 * prng(), 255 * prng()]);
  const [first, ...others] = [1, 2, 3].map((seed) => {
    const picture = arrange(noise, deal(grid, { seed, turns: false }));
    return arrange(picture, solve(picture, { ...grid, turns: false }));
  });
  for (const other of others) assert.deepEqual(other, first);
});

Deno.test("solve() does not swap the halves of the harbour", () => {
  for (const [rows, columns] of [[4, 4], [3, 4], [1, 4], [2, 1]]) {
    const side = 960 / Math.max(rows, columns), grid = { rows, columns, turns: false };
    const harbour = paintPicture("harbour", { width: columns * side, height: rows * side });
    const picture = arrange(harbour, deal(grid, { seed: 1, turns: false }));
    assert.deepEqual(arrange(picture, solve(picture, grid)), harbour);
  }
});

Deno.test("solve() has no confidence in noise", () => {
  const prng = seededPrng(1),
    noise = drawn(160, 160, () => [255 * prng(), 255 * prng(), 255 * prng()]);
  const { sure, confidence, doubtful } = solve(noise, { rows: 8, columns: 8 });
  assert.ok(!sure && confidence < 0.5 && doubtful.length > 48, `${confidence} ${doubtful.length}`);
});

Deno.test("solveTiles() doubts the cells whose pieces are alike, and no others", () => {
  const photo = structuredClone(PHOTO);
  // Cells 9 and 10 of 6 by 8 are white, and so is a rim around them.
  fillBox(photo, { left: 50, top: 50, width: 140, height: 80 }, WHITE);
  const { picture, sure, doubtful } = restore(scrambled(photo, { width: 60 }));
  assert.deepEqual({ picture, sure, doubtful }, { picture: photo, sure: false, doubtful: [9, 10] });
});

Deno.test("solve() names the option that is missing", () => {
  for (const options of [undefined, null, {}]) {
    assert.throws(() => solve(PHOTO, options), /InputError: The number of rows must be/);
  }
  assert.throws(() => solve(undefined, { rows: 2, columns: 2 }), /InputError: A picture/);
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError } from "../../../../lib/input_error.ts";
import { arrange } from "../../../../lib/puzzle/image/cut.ts";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { paintPicture, PICTURE_NAMES } from "../../../../lib/puzzle/pictures/paint.ts";
import { solve } from "../../../../lib/puzzle/solver/solve.ts";
import { seededPrng } from "../../../../lib/random.ts";
import { check, fc } from "../../../support/property.ts";
import { drawn } from "../fixtures.ts";
import { looksTheSame, neighbourAccuracy, trial } from "./accuracy.ts";

function painted(name, { rows, columns }, side) {
  return paintPicture(name, { width: columns * side, height: rows * side });
}

/** A picture whose byte for each x, y and channel is given. */
function pictureBy(width, height, byteAt) {
  return drawn(width, height, (x, y) => [0, 1, 2, 3].map((channel) => byteAt(x, y, channel)));
}

function board(rows, columns, pieces, turns = 0) {
  return { rows, columns, cells: pieces.map((piece) => ({ piece, turns })) };
}

Deno.test("neighbourAccuracy() counts pairs with the right edges touching, any way up", () => {
  const dealt = board(2, 3, [0, 1, 2, 3, 4, 5]);
  assert.equal(neighbourAccuracy(dealt, dealt), 1);
  assert.equal(neighbourAccuracy(dealt, board(2, 3, [5, 4, 3, 2, 1, 0], 2)), 1);
  assert.equal(neighbourAccuracy(dealt, board(2, 3, [3, 4, 5, 0, 1, 2])), 4 / 7);
  assert.equal(neighbourAccuracy(dealt, board(2, 3, [0, 1, 2, 3, 4, 5], 2)), 0);
});

Deno.test("solve() restores every built-in picture at 4 by 4", () => {
  for (const name of PICTURE_NAMES) {
    const picture = paintPicture(name, { width: 480 });
    for (const seed of [1, 2, 3]) {
      assert.ok(
        looksTheSame(picture, trial(picture, { rows: 4, columns: 4, seed }).restored),
        name,
      );
    }
  }
});

Deno.test("solve() restores 432 turned pieces", () => {
  const grid = { rows: 18, columns: 24 };
  for (const name of PICTURE_NAMES) {
    const { accuracy } = trial(painted(name, grid, 28), grid);
    assert.ok(accuracy >= 0.97, `${name}: ${accuracy}`);
  }
});

Deno.test("solve() restores grids of every shape, with turns and without", () => {
  for (const [rows, columns] of [[1, 2], [2, 2], [1, 7], [7, 1], [2, 9], [5, 3], [7, 8]]) {
    const picture = painted("reef", { rows, columns }, 61);
    for (const turns of [true, false]) {
      assert.equal(
        trial(picture, { rows, columns, turns }).accuracy,
        1,
        `${rows}x${columns} ${turns}`,
      );
    }
  }
});

Deno.test("solve() without turns gives the very picture, upright", () => {
  const grid = { rows: 6, columns: 8 }, picture = painted("harbour", grid, 40);
  assert.deepEqual(trial(picture, { ...grid, turns: false }).restored, picture);
});

Deno.test("solve() leaves a whole picture as it lies, even upside down", () => {
  const grid = { rows: 3, columns: 3 };
  const picture = arrange(painted("balloons", grid, 80), board(1, 1, [0], 2));
  assert.deepEqual(solve(picture, grid).cells, board(3, 3, [0, 1, 2, 3, 4, 5, 6, 7, 8]).cells);
});

Deno.test("solve() puts the sky on top", () => {
  const grid = { rows: 5, columns: 5 }, reef = painted("reef", grid, 40);
  const picture = pictureBy(
    200,
    200,
    (x, y, channel) =>
      channel === 3 ? 255 : reef.data[(y * 200 + x) * 4 + channel] / 2 + (200 - y) * 0.6,
  );
  for (const seed of [1, 2, 3, 4]) {
    assert.deepEqual(trial(picture, { ...grid, seed }).restored, picture);
  }
});

Deno.test("solve() restores the look of a picture that is half blank", () => {
  const { data } = paintPicture("reef", { width: 320 });
  const picture = pictureBy(
    320,
    320,
    (x, y, channel) => y < 140 ? 255 : data[(y * 320 + x) * 4 + channel],
  );
  assert.ok(looksTheSame(picture, trial(picture, { rows: 8, columns: 8 }).restored));
});

Deno.test("solve() sees a drawing that is all in the alpha channel, and ignores hidden colour", () => {
  const { data } = paintPicture("harbour", { width: 320 }), prng = seededPrng(1);
  const picture = pictureBy(320, 320, (x, y, channel) => {
    const alpha = Math.max(0, data[(y * 320 + x) * 4] - 40);
    return channel === 3 ? alpha : alpha === 0 ? 255 * prng() : 0;
  });
  assert.equal(trial(picture, { rows: 4, columns: 4 }).accuracy, 1);
});

Deno.test("solve() is not misled when colour has bled between the scrambled pieces", () => {
  // As a JPEG does: brightness is kept, and colour is blurred.
  function harm({ width, height, data }) {
    const at = (x, y) =>
      (Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)) * 4;
    const brightness = (i) => 0.299 * data[i] + 0.587 * data[i + 1] + 0.114 * data[i + 2];
    return pictureBy(width, height, (x, y, channel) => {
      const near = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)];
      const colour = near.reduce((sum, i) => sum + data[i + channel] - brightness(i), 0) / 4;
      return channel === 3 ? 255 : brightness(at(x, y)) + colour;
    });
  }
  const grid = { rows: 12, columns: 12 };
  const { accuracy } = trial(painted("reef", grid, 28), { ...grid, harm });
  assert.ok(accuracy > 0.95, `${accuracy}`);
});

Deno.test("solve() lays each piece once, and orders each cell once, whatever the pixels", () => {
  const small = fc.integer({ min: 1, max: 5 });
  const inputs = [
    small,
    small,
    fc.constantFrom(1, 2, 3, 7, 50),
    fc.boolean(),
    fc.constantFrom(1, 2, 256),
    fc.nat(),
  ];
  check(inputs, (rows, columns, side, turns, shades, seed) => {
    fc.pre(rows * columns > 1);
    const prng = seededPrng(seed);
    const picture = pictureBy(
      columns * side,
      rows * side,
      () => Math.floor(prng() * shades) * 255 / (shades - 1),
    );
    const { cells, order, ...grid } = solve(picture, { rows, columns, turns });
    const all = [...Array(rows * columns).keys()],
      sorted = (list) => list.toSorted((a, b) => a - b);
    assert.deepEqual([grid.rows, grid.columns], [rows, columns]);
    assert.deepEqual(sorted(cells.map(({ piece }) => piece)), all);
    assert.deepEqual(sorted(order), all);
    assert.ok(cells.every((cell) => (turns ? [0, 1, 2, 3] : [0]).includes(cell.turns)));
  }, 60);
});

Deno.test("solve() repeats itself, leaves its input alone, and reports progress up to 1", () => {
  const grid = { rows: 9, columns: 12 };
  const picture = arrange(painted("harbour", grid, 12), deal(grid, { seed: 1 }));
  const before = picture.data.slice(), shares = [];
  const solution = solve(picture, { ...grid, onProgress: (share) => shares.push(share) });
  assert.deepEqual(solve(picture, grid), solution);
  assert.deepEqual(picture.data, before);
  assert.deepEqual(shares, shares.toSorted((a, b) => a - b));
  assert.deepEqual([shares[0], shares.at(-1), shares.length > 3], [0, 1, true]);
});

Deno.test("solve() takes 10,000 pieces", () => {
  // Each pixel's colour tells its place, so that every seam is plain.
  const picture = pictureBy(
    400,
    400,
    (x, y, channel) => [x * 0.63, y * 0.63, (x * 7 + y * 3) % 64 < 32 ? 120 : 124, 255][channel],
  );
  const { accuracy } = trial(picture, { rows: 100, columns: 100, turns: false });
  assert.ok(accuracy > 0.99, `${accuracy}`);
});

Deno.test("solve() refuses too many pieces, too few, a grid that does not fit, and short data", () => {
  const picture = pictureBy(137, 73, () => 0);
  const refuses = (picture, rows, columns, message) =>
    assert.throws(
      () => solve(picture, { rows, columns }),
      (error) => error instanceof InputError && message.test(error.message),
    );
  refuses(picture, 73, 137, /2 to 10,000 pieces, not 10,001/);
  refuses(picture, 1, 1, /2 to 10,000 pieces, not 1\./);
  refuses(picture, 4, 4, /4x4 grid does not cut 137 by 73 pixels/);
  refuses(picture, 2.5, 4, /rows must be a whole number/);
  refuses({ width: 8, height: 8, data: new Uint8ClampedArray(64) }, 2, 2, /four bytes/);
});

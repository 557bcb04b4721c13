// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { findLayout, tryFindLayout } from "../../../../../lib/puzzle/solver/layout/find_layout.ts";
import { describeLayout } from "../../../../../lib/puzzle/solver/layout/layout.ts";
import { drawn } from "../../fixtures.ts";
import { BLACK, fillBox, onPage, PHOTO, scrambled, SLATE, withLines } from "../found.ts";

function assertFound({ picture, layout }, hints) {
  assert.deepEqual(findLayout(picture, hints), layout);
}

Deno.test("findLayout() finds squares, oblongs and strips", () => {
  for (const [width, height] of [[120, 120], [60, 60], [17, 17], [40, 55], [7, 360], [480, 12]]) {
    assertFound(scrambled(PHOTO, { width, height }));
  }
});

Deno.test("findLayout() finds a cut that has only clear sky on one side", () => {
  const photo = structuredClone(PHOTO);
  fillBox(photo, { left: 0, top: 0, width: photo.width, height: 130 }, SLATE);
  for (const seed of [4, 17, 39]) assertFound(scrambled(photo, { width: 160, height: 120, seed }));
});

Deno.test("findLayout() finds a leftover edge", () => {
  for (const width of [47, 60, 70]) {
    assertFound(scrambled(PHOTO, { width: width + 1, leftover: true }));
  }
});

Deno.test("findLayout() finds gutters and margins, with a tile missing or none", () => {
  for (
    const page of [
      { gap: 1, left: 30, top: 9 },
      { gap: 6, colour: SLATE },
      { gap: 3, top: 25, hole: 5 },
      { gap: 0, left: 12, top: 12, colour: BLACK },
    ]
  ) assertFound(onPage(scrambled(PHOTO, { width: 60 }), page));
});

Deno.test("findLayout() tells drawn lines from gutters", () => {
  for (const thickness of [1, 2, 3, 4]) {
    assertFound(withLines(scrambled(PHOTO, { width: 40 }), { thickness }));
  }
});

Deno.test("findLayout() finds the puzzle in a screenshot with a toolbar and a caption", () => {
  const shot = onPage(scrambled(PHOTO, { width: 60 }), { gap: 2, left: 100, top: 90 });
  fillBox(shot.picture, { left: 0, top: 0, width: shot.picture.width, height: 30 }, SLATE);
  fillBox(shot.picture, { left: 20, top: 500, width: 90, height: 12 }, BLACK);
  assertFound(shot);
});

Deno.test("findLayout() finds a pitch that is no whole number", () => {
  const { picture } = scrambled(PHOTO, { width: 40 });
  const larger = drawn(555, 416, (x, y) => {
    const at = 4 * (Math.floor((y + 0.5) * 360 / 416) * 480 + Math.floor((x + 0.5) * 480 / 555));
    return picture.data.subarray(at, at + 4);
  });
  assert.equal(describeLayout(findLayout(larger)), "108 pieces of 46.3 by 46.2 px (9x12)");
});

Deno.test("findLayout() obeys a grid or a piece, and still finds the gutters", () => {
  const page = onPage(scrambled(PHOTO, { width: 60, height: 40 }), { gap: 4, left: 9, top: 20 });
  assertFound(page, { grid: { rows: 9, columns: 8 } });
  assertFound(page, { piece: { width: 60, height: 40 } });
  const describe = (hints) => describeLayout(findLayout(PHOTO, hints));
  assert.equal(describe({ grid: { rows: 4, columns: 4 } }), "16 pieces of 120 by 90 px (4x4)");
  assert.equal(
    describe({ piece: { width: 100, height: 100 } }),
    "12 pieces of 100 px (3x4), with a leftover edge",
  );
});

Deno.test("findLayout() refuses a hint that makes no puzzle", () => {
  const piece = (side) => ({ piece: { width: side, height: side } });
  assert.throws(() => findLayout(PHOTO, piece(2)), /43,200 pieces.*Use larger pieces/);
  assert.throws(() => findLayout(PHOTO, piece(300)), /1 piece,.*Use smaller pieces/);
  assert.throws(() => findLayout(PHOTO, piece(2.5)), /whole number/);
  assert.throws(() => findLayout(PHOTO, { grid: { rows: 361, columns: 1 } }), /too small for/);
});

Deno.test("findLayout() makes no guess where no cuts show, but for 4 by 4 in a square", () => {
  assert.equal(tryFindLayout(PHOTO), undefined);
  assert.throws(() => findLayout(PHOTO), /InputError: No cuts show/);
  for (const side of [1, 3]) assert.throws(() => findLayout(drawn(side, 1, () => [])), /No cuts/);
  assert.equal(describeLayout(findLayout(drawn(80, 80, () => []))), "16 pieces of 20 px (4x4)");
});

Deno.test("findLayout() takes neither lines of text nor strokes for strips", () => {
  const inked = (isInk) => drawn(480, 360, (x, y) => isInk(x, y) ? [0, 0, 0] : [255, 255, 255]);
  const text = inked((x, y) => y % 12 < 6 && (x + 3 * Math.floor(y / 12)) % 7 < 3);
  const strokes = inked((x, y) => (x % 160 === 0 && y < 60) || (x + y) % 37 === 0);
  assert.equal(tryFindLayout(text), undefined);
  assert.equal(tryFindLayout(strokes), undefined);
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { likenessOf } from "../../../../lib/puzzle/game/likeness.ts";
import { paintPicture, PICTURE_NAMES } from "../../../../lib/puzzle/pictures/paint.ts";

Deno.test("paintPicture() paints the same pixels on every platform", () => {
  const digest = (name) =>
    createHash("sha256").update(paintPicture(name, { width: 120 }).data).digest("hex").slice(0, 12);
  assert.deepEqual(PICTURE_NAMES.map(digest), ["9cbefc077778", "782a9d8201f2", "887e6f1a3b26"]);
});

for (const name of PICTURE_NAMES) {
  Deno.test(`paintPicture() gives ${name} no two pieces alike, however turned, up to 400`, () => {
    const picture = paintPicture(name, { width: 840 });
    for (let side = 2; side <= 20; side++) {
      const likeness = likenessOf(picture, { rows: side, columns: side }), count = side * side;
      let alike = 0;
      for (let pose = 0; pose < count * 4; pose++) {
        const cell = { piece: pose >> 2, turns: pose & 3 };
        for (let place = 0; place <= cell.piece; place++) alike += likeness(cell, place);
      }
      assert.equal(alike, count, `${side} by ${side}`);
    }
  });
}

Deno.test("paintPicture() fills any shape with the middle of the picture", () => {
  const square = paintPicture("harbour", { width: 100 }).data;
  const wide = paintPicture("harbour", { width: 100, height: 40 }).data;
  const steps = wide.map((value, i) => Math.abs(value - square[i + 30 * 100 * 4]));
  assert.ok(steps.reduce((sum, step) => sum + step, 0) < wide.length / 10);
  assert.ok(wide.every((value, i) => i % 4 < 3 || value === 255));
});

Deno.test("paintPicture() refuses an unknown name and a size past its limit", () => {
  assert.throws(() => paintPicture("baloons"), /Did you mean "balloons"/);
  assert.throws(() => paintPicture("reef", { width: 8193 }), /1 to 8,192/);
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { boardPointAt, bounded, moved } from "../../../viewer/shared/canvas/camera.ts";

const bounds = {
  board: { width: 10, height: 10 },
  window: { width: 300, height: 200 },
  largest: 80,
};
const whole = bounded({ scale: 0, x: 0, y: 0 }, bounds);

Deno.test("bounded() fits and centres a whole board", () => {
  assert.deepEqual(whole, { scale: 20, x: 50, y: 0 });
});

Deno.test("moved() keeps the place under the pointer, up to the largest scale", () => {
  const point = { x: 130, y: 60 };
  const zoomed = moved(whole, { factor: 100, from: point, to: point }, bounds);
  assert.equal(zoomed.scale, 80);
  assert.deepEqual(boardPointAt(zoomed, point), { x: 4, y: 3 });
});

Deno.test("moved() pans no further than the board's edges", () => {
  const change = { factor: 1, from: { x: 0, y: 0 }, to: { x: 9999, y: -9999 } };
  assert.deepEqual(moved({ scale: 40, x: -10, y: -10 }, change, bounds), {
    scale: 40,
    x: 0,
    y: -200,
  });
});

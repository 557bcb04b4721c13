// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { nearestAnimal, nextAnimal } from "../../../../viewer/survivor/board/pick.ts";

const board = { width: 10, height: 10 };
// On a board of 10 by 10, cell 52 is row 5, column 2. Animal 99 has just died.
const frame = {
  animals: Int32Array.of(20, 3, 11, 4, 99),
  species: Uint8Array.of(1, 0, 1, 0, 1),
  to: Int32Array.of(52, 55, 59, 26, 54),
  living: 4,
};

Deno.test("nearestAnimal() finds the nearest that lives, within reach", () => {
  const from = { x: 4.4, y: 5.5 };
  assert.equal(nearestAnimal(frame, { board, from }), 3);
  assert.equal(nearestAnimal(frame, { board, from, within: 1 }), undefined);
});

Deno.test("nearestAnimal() looks only one way, when asked", () => {
  const toward = (toward) => nearestAnimal(frame, { board, from: { x: 5.5, y: 5.5 }, toward });
  assert.deepEqual([[0, -1], [1, 0], [0, 1], [-1, 0]].map(toward), [4, 11, undefined, 20]);
});

Deno.test("nextAnimal() goes round the living animals of a species", () => {
  const after = (animal) => nextAnimal({ ...frame, followed: { animal } }, 1);
  assert.deepEqual([nextAnimal(frame, 1), after(11), after(20)], [11, 20, 11]);
  assert.equal(nextAnimal(frame, 2), undefined);
});

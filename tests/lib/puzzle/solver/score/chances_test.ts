// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { chancesOf } from "../../../../../lib/puzzle/solver/score/chances.ts";
import { entryOf, SHORTLIST } from "../../../../../lib/puzzle/solver/score/shortlists.ts";

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

Deno.test("chancesOf() lets a closed loop decide between two partners of equal cost", () => {
  // Pieces 0 to 3 are a block of 2 by 2. Piece 4 fits to the right of 0 as well as piece 1 does.
  const seams = [[0, RIGHT, 1, LEFT], [0, RIGHT, 4, LEFT], [0, DOWN, 2, UP], [1, DOWN, 3, UP], [
    2,
    RIGHT,
    3,
    LEFT,
  ]]
    .map(([a, from, b, to]) => [4 * a + from, 4 * b + to]);
  const partners = new Int32Array(24 * SHORTLIST).fill(-1),
    costs = new Float32Array(partners.length);
  function list(side, partner, cost) {
    const entry = entryOf(partners, side, -1);
    [partners[entry], costs[entry]] = [partner, cost];
  }
  for (const [a, b] of seams) [list(a, b, 1), list(b, a, 1)];
  // Every list ends in a poor partner, which sets the cost of the border.
  for (let side = 0; side < 20; side++) list(side, 20 + side % 4, 3);

  const { plain, looped } = chancesOf({ partners, costs }, { hasLoops: true });
  const chance = ({ offsets, bonuses }, [a, b]) =>
    Math.exp(offsets[a] + offsets[b] + bonuses[entryOf(partners, a, b)] - 1);
  assert.ok(Math.abs(chance(plain, seams[0]) / chance(plain, seams[1]) - 1) < 0.01);
  assert.ok(chance(looped, seams[0]) > 2 * chance(looped, seams[1]));
});

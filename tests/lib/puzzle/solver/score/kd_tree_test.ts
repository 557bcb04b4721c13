// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { DIMENSIONS, KdTree } from "../../../../../lib/puzzle/solver/score/kd_tree.ts";
import { seededPrng } from "../../../../../lib/random.ts";

const items = (count) => Int32Array.from({ length: count }, (_, i) => i);

Deno.test("KdTree finds the five nearest points among its twenty", () => {
  const prng = seededPrng(1), all = items(2000);
  const points = Float32Array.from(
    { length: 2000 * DIMENSIONS },
    (_, i) => prng() / (1 + i % DIMENSIONS),
  );
  const point = (item) => points.subarray(item * DIMENSIONS, (item + 1) * DIMENSIONS);
  const tree = new KdTree(points, all.slice());
  for (let item = 0; item < 20; item++) {
    const distances = [...all].map((other) =>
      Math.hypot(...point(other).map((x, n) => x - point(item)[n]))
    );
    const nearest = all.toSorted((a, b) => distances[a] - distances[b]).slice(0, 5);
    const found = new Set(tree.nearest(point(item), 20));
    assert.deepEqual([found.size, nearest.every((each) => found.has(each))], [20, true]);
  }
});

Deno.test("KdTree takes points that are all the same", () => {
  const tree = new KdTree(new Float32Array(100 * DIMENSIONS).fill(0.1), items(100));
  assert.equal(new Set(tree.nearest(new Float32Array(DIMENSIONS), 7)).size, 7);
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import {
  multiplyByTransposed,
  zeroMatrix,
} from "../../../../../../lib/puzzle/solver/score/models/matrix.ts";
import { randomBelow, seededPrng } from "../../../../../../lib/random.ts";

Deno.test("multiplyByTransposed() gives the dot product of each two rows", () => {
  const prng = seededPrng(1), columns = 7;
  const [a, b] = [6, 12].map((rows) =>
    Array.from(
      { length: rows },
      () => Array.from({ length: columns }, () => 1 + randomBelow(prng, 99)),
    )
  );
  const matrixOf = (rows) => ({
    rows: rows.length,
    columns,
    values: new Float64Array(rows.flat()),
  });
  const product = zeroMatrix(a.length, b.length);
  multiplyByTransposed(matrixOf(a), matrixOf(b), product);
  const dot = (x, y) => x.reduce((sum, value, i) => sum + value * y[i], 0);
  assert.deepEqual([...product.values], a.flatMap((x) => b.map((y) => dot(x, y))));
});

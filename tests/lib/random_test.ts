// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { nextWord, randomBelow, seededPrng, shuffle } from "../../lib/random.ts";

const draw = (prng, count) => Array.from({ length: count }, () => prng() * 2 ** 32);

Deno.test("nextWord() gives the reference values of xoshiro128**", () => {
  const state = Int32Array.of(1, 2, 3, 4);
  assert.deepEqual(
    Array.from({ length: 7 }, () => nextWord(state)),
    [11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034],
  );
});

Deno.test("seededPrng() keeps the sequences that saved games and links rely on", () => {
  assert.deepEqual(draw(seededPrng(0), 2), [1913180544, 1654647512]);
  assert.deepEqual(draw(seededPrng(Number.MAX_SAFE_INTEGER, 5), 2), [3975620041, 3410677617]);
});

Deno.test("seededPrng() uses every bit of the seed and of the stream", () => {
  const starts = new Set();
  for (let bit = 0; bit < 53; bit++) {
    starts.add(String(draw(seededPrng(2 ** bit), 1)));
    starts.add(String(draw(seededPrng(0, 2 ** bit), 1)));
  }
  assert.equal(starts.size, 106);
});

Deno.test("seededPrng() starts evenly over neighbouring seeds", () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) counts[randomBelow(seededPrng(seed), 10)]++;
  for (const count of counts) assert.ok(Math.abs(count - 1000) < 120, String(counts));
});

Deno.test("seededPrng() refuses what is not a seed", () => {
  for (const seed of [-1, 0.5, 2 ** 53, NaN, "7", undefined]) {
    assert.throws(() => seededPrng(seed), { name: "InputError", message: /seed must be a whole/ });
  }
});

Deno.test("shuffle() makes each order equally often", () => {
  const prng = seededPrng(1);
  const orders = Array.from({ length: 6000 }, () => shuffle(prng, ["a", "b", "c"]).join(""));
  const groups = Object.values(Object.groupBy(orders, (order) => order));
  assert.equal(groups.length, 6);
  for (const { length } of groups) assert.ok(Math.abs(length - 1000) < 120);
});

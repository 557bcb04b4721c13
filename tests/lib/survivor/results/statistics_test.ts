// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { SCENARIOS, tournament } from "../../../../lib/survivor/mod.ts";
import { estimate } from "../../../../lib/survivor/results/statistics.ts";
import { summarize } from "../../../../lib/survivor/results/summary.ts";
import { emptyTally } from "../../../../lib/survivor/tournament/tally.ts";
import { setupOf } from "../samples.ts";

function estimateOf(values, denominator) {
  const total = (power) => BigInt(values.reduce((sum, value) => sum + value ** power, 0));
  return estimate({ sum: total(1), squares: total(2) }, { games: values.length, denominator });
}

/** The chance that Student's t lies within ±`t`, by integrating its density over atan(t/√ν). */
function studentChance(t, degrees) {
  const area = (angle) => {
    let sum = 0;
    for (let i = 0.5; i < 4000; i++) sum += Math.cos(angle * i / 4000) ** (degrees - 1);
    return sum * angle;
  };
  return area(Math.atan(t / Math.sqrt(degrees))) / area(Math.PI / 2);
}

Deno.test("estimate() takes Student's t for 95% at every number of games", () => {
  for (const games of [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 15, 30, 100, 1000]) {
    // One game of 100 among zeros has a standard error of 100 / games.
    const { margin } = estimateOf([100, ...Array(games - 1).fill(0)], 1e6);
    const t = margin * 1e6 * games / 100;
    assert.ok(Math.abs(studentChance(t, games - 1) - 0.95) < 1e-5, `${games} games: ${t}`);
  }
});

Deno.test("estimate() claims nothing from one game", () => {
  assert.equal(estimateOf([3], 4).margin, 1);
});

Deno.test("estimate() is exact where sums outgrow a double", () => {
  const marginAround = (alive, games = 10n ** 9n) => {
    const sums = { sum: games * alive, squares: games * (alive * alive + 1n) };
    return estimate(sums, { games: Number(games), denominator: 1e6 }).margin;
  };
  assert.equal(marginAround(999_999n), marginAround(1n));
});

Deno.test("estimate() covers a rare survivor 9 times in 10, at any number of games", async () => {
  const setup = { scenario: SCENARIOS.classic, seed: 1 };
  const { species, outcomes } = await tournament(setup, { games: 12_000, outcomes: true });
  const sweepers = outcomes[3];
  for (const games of [1, 2, 3, 5, 10, 20, 30, 50, 100]) {
    const runs = Array.from(
      { length: 12_000 / games },
      (_, i) => estimateOf(sweepers.subarray(i * games, (i + 1) * games), 100),
    );
    const covered = runs.filter(({ mean, margin }) =>
      Math.abs(mean - species[3].survival) <= margin
    );
    assert.ok(
      covered.length >= 0.9 * runs.length,
      `${covered.length} of ${runs.length} at ${games}`,
    );
  }
});

Deno.test("estimate() covers a lone animal's chance 9 times in 10, by the binomial law", () => {
  for (const games of [2, 5, 10, 30, 100, 400]) {
    const estimates = Array.from(
      { length: games + 1 },
      (_, k) => estimate({ sum: BigInt(k), squares: BigInt(k) }, { games, denominator: 1 }),
    );
    for (let p = 0.0005; p < 0.6; p *= 1.05) {
      let covered = 0;
      let chance = (1 - p) ** games;
      estimates.forEach(({ mean, margin }, k) => {
        if (Math.abs(mean - p) <= margin) covered += chance;
        chance *= (games - k) / (k + 1) * p / (1 - p);
      });
      assert.ok(covered >= 0.92, `${covered} for ${p} at ${games} games`);
    }
  }
});

Deno.test("summarize() never cuts a tier between two species that are tied", () => {
  // The third varies so much that it is tied with the second and fourth, who are told apart.
  const games = [[90, 50, 60, 46, 9], [90, 50, 36, 46, 9]].flatMap((each) => Array(5).fill(each));
  const sum = (of) => BigInt(games.reduce((total, game) => total + of(game), 0));
  const indexes = [0, 1, 2, 3, 4];
  const { species } = summarize({
    ...emptyTally(5),
    games: 10,
    alive: indexes.map((a) => sum((game) => game[a])),
    products: indexes.flatMap((a) => indexes.map((b) => sum((game) => game[a] * game[b]))),
  }, setupOf({ species: SCENARIOS.classic.species.slice(0, 5) }));
  assert.deepEqual(species.map(({ tiedWith }) => tiedWith), [[], [2], [1, 3], [2], []]);
  assert.deepEqual(species.map(({ tier }) => tier), [1, 2, 2, 2, 3]);
});

// @ts-nocheck: tests carry no types.
// Everything that the engine draws, against exact answers.

import assert from "node:assert/strict";
import { Game, tournament } from "../../../../lib/survivor/mod.ts";
import { animalsOf, setupOf } from "../samples.ts";

/** Holds the first species' survival to within four standard errors of `exact`. */
async function assertSurvival(data, games, exact) {
  const [{ survival, margin }] = (await tournament(setupOf(data), { games })).species;
  const about = `${data.width} by ${data.height}: ${survival} ± ${margin}, not ${exact}`;
  assert.ok(Math.abs(survival - exact) < 2 * margin, about);
}

const alone = (move, count, [width, height], turns) => ({
  width,
  height,
  turns,
  species: [{ name: "a", count, move, attack: "rock" }],
});

/** The share of `count` animals left after so many turns of landing on any of `cells`. */
function scatteredSurvival(count, cells, turns) {
  // `onto[k][j]` is the chance that k animals land on j different cells.
  const onto = [[1]];
  for (let k = 1; k <= count; k++) {
    onto[k] = Array.from(
      { length: k + 1 },
      (_, j) => ((onto[k - 1][j] ?? 0) * j + (onto[k - 1][j - 1] ?? 0) * (cells - j + 1)) / cells,
    );
  }
  let chances = onto.map((_, k) => Number(k === count));
  for (let turn = 0; turn < turns; turn++) {
    const next = chances.map(() => 0);
    chances.forEach((chance, k) => onto[k].forEach((each, j) => next[j] += chance * each));
    chances = next;
  }
  return chances.reduce((sum, chance, k) => sum + chance * k) / count;
}

/** Holds counts to an even spread over so many kinds, by chi-squared, to four standard deviations. */
function assertEven(values, kinds) {
  const counts = [...Map.groupBy(values, String).values()].map(({ length }) => length);
  assert.equal(counts.length, kinds);
  const expected = values.length / kinds;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  assert.ok(
    Math.abs(chiSquared - kinds + 1) < 4 * Math.sqrt(2 * kinds),
    `${chiSquared} for ${kinds}`,
  );
}

Deno.test("animals that teleport survive as the Markov chain of their cells says", async () => {
  assert.equal(scatteredSurvival(100, 82 * 82, 1000).toFixed(5), "0.12185");
  assert.equal(scatteredSurvival(4, 256 * 256, 10_000).toFixed(4), "0.8145");
  for (
    const [count, width, height, turns, games] of [
      [100, 82, 82, 1000, 1000],
      [4, 256, 256, 10_000, 600],
      [2, 3, 2, 4, 20_000],
      [60, 5, 7, 3, 5000],
      [100, 4096, 1000, 3000, 100],
    ]
  ) {
    const exact = scatteredSurvival(count, width * height, turns);
    await assertSurvival(alone("teleport", count, [width, height], turns), games, exact);
  }
});

Deno.test("animals that draw any of all the offsets survive as if they teleported", async () => {
  for (const [count, side, turns] of [[3, 8, 40], [40, 8, 5], [4, 30, 300], [100, 30, 100]]) {
    const anyOf = Array.from({ length: side * side }, (_, i) => [i % side, Math.floor(i / side)]);
    const exact = scatteredSurvival(count, side * side, turns);
    await assertSurvival(alone({ anyOf }, count, [side, side], turns), 3000, exact);
  }
});

Deno.test("two animals that draw their steps meet as the walk of their gap says", async () => {
  const anyOf = [[1, 2], [-2, 1], [0, -1]];
  for (const [width, height, turns] of [[5, 4, 12], [31, 20, 400]]) {
    // By gap, the chance that it is that and they have not met.
    let chances = Array(width * height).fill(1 / (width * height));
    for (let turn = 0; turn < turns; turn++) {
      const next = chances.map(() => 0);
      for (const [a, b] of anyOf.flatMap((a) => anyOf.map((b) => [a, b]))) {
        chances.forEach((chance, gap) => {
          const x = (gap + a[0] - b[0] + width) % width;
          const y = (Math.floor(gap / width) + a[1] - b[1] + height) % height;
          next[y * width + x] += chance / 9;
        });
      }
      chances = next.with(0, 0);
    }
    const exact = (1 + chances.reduce((a, b) => a + b)) / 2;
    await assertSurvival(alone({ anyOf }, 2, [width, height], turns), 6000, exact);
  }
});

Deno.test("animals start, and teleport, onto as many cells as independent ones would", async () => {
  const cases = [[2, 2, 3, 20_000], [300, 20, 17, 1000], [100_000, 4096, 4096, 12]];
  for (const [count, width, height, games] of cases) {
    const cells = width * height;
    const exact = cells * (1 - (1 - 1 / cells) ** count) / count;
    for (const move of [".", "teleport"]) {
      await assertSurvival(alone(move, count, [width, height], 1), games, exact);
    }
  }
});

Deno.test("two animals' steps in two turns are independent", () => {
  const game = new Game(setupOf(alone({ anyOf: [[0, 0], [1, 0], [2, 0]] }, 2, [50, 50], 40_000)));
  const steps = [];
  for (let from = animalsOf(game, 50); game.step();) {
    const to = animalsOf(game, 50);
    steps.push(to.map(({ x }, i) => (x - from[i].x + 50) % 50));
    from = to;
  }
  assertEven(Array.from({ length: 20_000 }, (_, i) => [steps[2 * i], steps[2 * i + 1]]), 81);
});

Deno.test("two attacks and the coin are independent, in every fight of a turn", () => {
  const species = [{
    name: "a",
    count: 40_000,
    move: ".",
    attack: { rock: 1, paper: 1, scissors: 1 },
  }];
  for (const side of [2, 200]) {
    const game = new Game(setupOf({ width: side, height: side, turns: 1, species }));
    game.step();
    const ties = game.fights.filter((fight) => fight.winnerAttack === fight.loserAttack);
    const error = 4 * Math.sqrt(game.fights.length * 2 / 9);
    assert.ok(Math.abs(ties.length - game.fights.length / 3) < error);
    assertEven(ties.map((fight) => [fight.winnerAttack, fight.winningAnimal < fight.animal]), 6);
    const others = game.fights.filter((fight) => fight.winnerAttack !== fight.loserAttack);
    assertEven(others.map((fight) => [fight.winnerAttack, fight.winningAnimal < fight.animal]), 6);
  }
});

Deno.test("a crowd is won as often as its random pairs say, when it is small or large", async () => {
  /** The chance that a rock is left of so many rocks, papers and scissors. */
  const known = new Map();
  function rockWins(crowd) {
    const size = crowd[0] + crowd[1] + crowd[2];
    if (crowd[0] === 0 || crowd[0] === size) return Math.sign(crowd[0]);
    if (!known.has(`${crowd}`)) {
      // One dies to the next kind, or to its own.
      const chances = crowd.map((own, i) =>
        own * (2 * crowd[(i + 1) % 3] + own - 1) / (size * (size - 1))
      );
      known.set(
        `${crowd}`,
        chances.reduce(
          (sum, chance, i) => sum + (chance && chance * rockWins(crowd.with(i, crowd[i] - 1))),
          0,
        ),
      );
    }
    return known.get(`${crowd}`);
  }
  for (const crowd of [[1, 1, 2], [3, 2, 1], [20, 6, 12]]) {
    const species = ["rock", "paper", "scissors"].map((attack, i) => ({
      name: attack,
      count: crowd[i],
      move: ".",
      attack,
    }));
    await assertSurvival(
      { width: 1, height: 1, turns: 1, species },
      20_000,
      rockWins(crowd) / crowd[0],
    );
  }
});

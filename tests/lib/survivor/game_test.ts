// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Game } from "../../../lib/survivor/game.ts";
import { censuses, playGame } from "../../../lib/survivor/history.ts";
import { SCENARIOS } from "../../../lib/survivor/scenario/scenario.ts";
import { ATTACKS } from "../../../lib/survivor/scenario/species.ts";
import { tournament } from "../../../lib/survivor/tournament/tournament.ts";
import { check } from "../../support/property.ts";
import { animalsOf, scenarios, seeds, setupOf } from "./samples.ts";

/** How often each of some lone animals, with these attacks, is the one left on a single cell. */
async function sharesOfWins(...attacks) {
  const species = attacks.map((attack, i) => ({ name: `s${i}`, count: 1, move: ".", attack }));
  const setup = setupOf({ width: 1, height: 1, turns: 1, species });
  return (await tournament(setup, { games: 20_000 })).species.map(({ survival }) => survival);
}

function assertNear(actual, expected, tolerance) {
  const isNear = expected.every((value, i) => Math.abs(actual[i] - value) <= tolerance);
  assert.ok(isNear, `${actual} is not within ${tolerance} of ${expected}`);
}

/** The steps of a lone animal on a board of 5 by 4, each as it wraps. */
function stepsOf(move, turns) {
  const species = [{ name: "a", count: 1, move, attack: "rock" }];
  const game = new Game(setupOf({ width: 5, height: 4, turns, species }));
  const steps = [];
  for (let [from] = animalsOf(game, 5); game.step();) {
    const [to] = animalsOf(game, 5);
    assert.ok(to.x >= 0 && to.y >= 0 && to.y < 4);
    steps.push(`${(to.x - from.x + 5) % 5},${(to.y - from.y + 4) % 4}`);
    from = to;
  }
  return steps;
}

function sharesOf(values) {
  return Object.values(Object.groupBy(values.toSorted(), String)).map((each) =>
    each.length / values.length
  );
}

Deno.test("a fight goes by rock, paper, scissors, and a tie by a coin", async () => {
  const wins = ["rock scissors", "paper rock", "scissors paper"];
  for (const a of ATTACKS) {
    for (const b of ATTACKS) {
      const share = a === b ? 0.5 : Number(wins.includes(`${a} ${b}`));
      assertNear(await sharesOfWins(a, b), [share, 1 - share], a === b ? 0.012 : 0);
    }
  }
});

Deno.test("a fight draws attacks by their weights, of any size", async () => {
  for (const unit of [1, 0.2, 5e307, 1e-300]) {
    const weights = { rock: unit, paper: 3 * unit, scissors: unit };
    assertNear(await sharesOfWins(weights, "rock"), [0.7], 0.012);
  }
});

Deno.test("a crowd fights in random pairs until one is left", async () => {
  assertNear(await sharesOfWins("rock", "paper", "scissors"), [1 / 3, 1 / 3, 1 / 3], 0.012);
  // Of the six first pairs, three leave one of each kind, two kill the rock, and one the scissors.
  const [rock, paperA, paperB, scissors] = await sharesOfWins("rock", "paper", "paper", "scissors");
  assertNear([rock + paperA + paperB + scissors], [1], 1e-9);
  assertNear([rock, paperA, paperB, scissors], [1 / 6, 1 / 6, 1 / 6, 1 / 2], 0.012);
});

Deno.test("Game moves animals by their route, across every edge", () => {
  assert.deepEqual(stepsOf("N E2 . S W", 7), ["0,3", "1,0", "1,0", "0,0", "0,1", "4,0", "0,3"]);
  assert.deepEqual(stepsOf("W", 12), Array(12).fill("4,0"));
  assert.deepEqual(stepsOf("N", 12), Array(12).fill("0,3"));
  assert.deepEqual(stepsOf({ anyOf: [[-13, 10]] }, 12), Array(12).fill("2,2"));
});

Deno.test("Game draws anyOf and teleport moves evenly", () => {
  const anyOf = [[1, 2], [-1, 0], [0, 0]];
  assertNear(sharesOf(stepsOf({ anyOf }, 20_000)), Array(3).fill(1 / 3), 0.012);
  assertNear(sharesOf(stepsOf("teleport", 20_000)), Array(20).fill(1 / 20), 0.006);
});

Deno.test("Game starts animals uniformly, with x and y independent", () => {
  const species = [{ name: "stone", count: 100_000 }];
  const animals = animalsOf(new Game(setupOf({ width: 7, height: 5, species })), 7);
  assertNear(sharesOf(animals.map(({ x, y }) => `${x},${y}`)), Array(35).fill(1 / 35), 0.002);
});

Deno.test("Game keeps each bear on its own square, off the diagonal", () => {
  const game = new Game(setupOf({ species: ["bear"] })), homes = animalsOf(game, 82);
  while (game.step()) {
    animalsOf(game, 82).forEach(({ x, y }, i) => {
      const east = (x - homes[i].x + 82) % 82, south = (y - homes[i].y + 82) % 82;
      assert.ok(game.turn % 16 === 0 ? east + south === 0 : east <= 4 && south <= 4);
    });
  }
  assert.ok(animalsOf(game, 82).filter(({ x, y }) => x === y).length < 10);
});

Deno.test("Game lets two animals swap cells without meeting", () => {
  const species = ["E", "W"].map((move) => ({ name: move, count: 1, move, attack: "rock" }));
  const outcomes = new Set();
  for (let number = 1; number <= 20; number++) {
    const game = new Game(setupOf({ width: 2, height: 1, turns: 9, species }), { game: number });
    const [a, b] = animalsOf(game, 2);
    while (game.step());
    outcomes.add(`${a.x === b.x ? "together" : "apart"}: ${game.census[0] + game.census[1]} left`);
  }
  assert.deepEqual([...outcomes].sort(), ["apart: 2 left", "together: 1 left"]);
});

Deno.test("Game agrees with playGame() on every turn, and reports each death", () => {
  check([scenarios(), seeds], (scenario, seed) => {
    const game = new Game({ scenario, seed }, { game: 3 });
    const history = playGame({ scenario, seed }, { game: 3 });
    for (let before = animalsOf(game, scenario.width); game.step();) {
      const after = animalsOf(game, scenario.width);
      assert.deepEqual([game.census], [...censuses(history, [game.turn])]);
      const dead = before.flatMap(({ species }, animal) =>
        after[animal] ? [] : [[animal, species]]
      );
      const losers = game.fights.map(({ animal, loser }) => [animal, loser]);
      assert.deepEqual(losers.sort(([a], [b]) => a - b), dead);
      before = after;
    }
    assert.deepEqual([game.over, game.turn], [true, scenario.turns]);
  }, 60);
});

Deno.test("playGame() deals what a seed has always dealt", () => {
  const aliveIn = (setup, game) => playGame(setup, { game }).species.map(({ alive }) => alive);
  assert.deepEqual(aliveIn({ scenario: SCENARIOS.classic, seed: 1 }), [28, 7, 34, 0, 33, 45]);
  const species = [
    "lion",
    { name: "knight", move: { anyOf: [[1, 2], [-2, 1], [0, -1]] }, attack: "paper" },
    { name: "ghost", move: "teleport", attack: { rock: 1, scissors: 2 } },
  ];
  assert.deepEqual(aliveIn(setupOf({ turns: 50, species }, 2 ** 53 - 1), 7), [60, 45, 53]);
});

Deno.test("Game refuses a bad setup or game number", () => {
  const scenario = SCENARIOS.wild;
  assert.throws(() => new Game(), /setup must be an object/);
  assert.throws(() => new Game({ scenario, seed: -1 }), /seed must be a whole number/);
  assert.throws(() => new Game({ scenario: { ...scenario, width: 0 }, seed: 1 }), /"width"/);
  assert.throws(() => new Game({ scenario, seed: 1 }, { game: 0 }), /game must be a whole number/);
});

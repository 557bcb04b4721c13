// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { GIVE_UP } from "../../../../lib/survivor/engine/programmed/controller.ts";
import { Game, playGame, SCENARIOS } from "../../../../lib/survivor/mod.ts";
import { boardOf } from "../../../../lib/survivor/scenario/setup.ts";
import { addTallies, batchPlayer } from "../../../../lib/survivor/tournament/tally.ts";
import { check, fc } from "../../../support/property.ts";
import { animalsOf, scenarios, seeds, setupOf } from "../samples.ts";

const SITTER = { begin() {}, move() {}, attack: () => 0 };
const FAULT = { cause: "It broke." };

/** A setup with a programmed species for each of `makers`, and the host that plays them. */
function entering(setup, ...makers) {
  const programs = makers.map((_, i) => ({ file: `p${i}.js`, source: "" }));
  const host = {
    hasSeveralEntries: true,
    controllerOf: (seat) => ({ ...SITTER, ...makers[seat.program](seat) }),
  };
  return [{ ...setup, programs }, { host }];
}

const SMALL = setupOf({ width: 20, height: 20, turns: 30, species: ["lion"] });

Deno.test("a controller sees each animal's 3 by 3 view, across the edges too", () => {
  check([scenarios(undefined, { side: 7, turns: 5 }), seeds, fc.nat(4)], (scenario, seed, step) => {
    const { width, height } = scenario;
    const looker = ({ places, occupants, stride, steps, firstAnimal }) => ({
      move() {
        const animals = animalsOf(game, width);
        places.forEach((place, i) => {
          const own = animals[firstAnimal + i];
          assert.equal(place > 0, own !== undefined);
          for (const dy of own ? [-1, 0, 1] : []) {
            for (const dx of [-1, 0, 1]) {
              const [x, y] = [(own.x + dx + width) % width, (own.y + dy + height) % height];
              const first = animals.find((other) => other?.x === x && other.y === y);
              assert.equal(occupants[place + dy * stride + dx] - 1, first?.species ?? -1);
            }
          }
        });
        steps.fill(step);
      },
    });
    const setup = { scenario: { ...scenario, programmedCount: 9 }, seed };
    const game = new Game(...entering(setup, looker));
    while (game.step());
  }, 100);
});

Deno.test("an animal that gives up loses, and two that give up toss a coin", () => {
  const duel = setupOf({ width: 1, height: 1, turns: 1, programmedCount: 1, species: [] });
  const wins = (...attacks) => {
    const [setup, { host }] = entering(
      duel,
      ...attacks.map((each) => () => ({ attack: () => each })),
    );
    return Number(batchPlayer(host)({ setup, first: 1, games: 2000 }).alive[0]);
  };
  for (const attack of [0, 1, 2]) {
    assert.deepEqual([wins(GIVE_UP, attack), wins(attack, GIVE_UP)], [0, 2000]);
  }
  assert.ok(Math.abs(wins(GIVE_UP, GIVE_UP) - 1000) < 4 * Math.sqrt(500));
});

Deno.test("a fault kills the species there, and it is asked nothing more", () => {
  for (const [method, turn] of [["begin", -1], ["move", 0], ["attack", 0]]) {
    const calls = [];
    const faulty = () => ({
      [method]: () => (calls.push(method), FAULT),
      end: () => calls.push("end"),
    });
    const game = new Game(...entering(SMALL, faulty, () => ({})));
    game.step();
    assert.equal(game.census[1], 0);
    assert.ok(game.fights.every(({ winner }) => winner >= 0));
    while (game.step());
    assert.ok(game.census[2] > 0);
    assert.deepEqual(game.forfeits, [{ ...FAULT, species: 1, game: 1, turn }]);
    assert.deepEqual(calls, [method, "end"]);
  }
});

Deno.test("a forfeit changes its own game only, and is tallied in any order", () => {
  const faulty = () => {
    let game;
    return { begin: (n) => void (game = n), move: (turn) => game % 2 === 0 && turn === 3 && FAULT };
  };
  const [setup, { host }] = entering(SMALL, faulty);
  const play = batchPlayer(host);
  const whole = play({ setup, first: 1, games: 5 });
  assert.deepEqual(whole.forfeits, [{ ...FAULT, species: 1, game: 2, turn: 3, games: 2 }]);
  const halves = [play({ setup, first: 3, games: 3 }), play({ setup, first: 1, games: 2 })];
  assert.deepEqual(addTallies(...halves), whole);
  const sound = batchPlayer(entering(SMALL, () => ({}))[1].host);
  assert.deepEqual(play({ setup, first: 3, games: 1 }), sound({ setup, first: 3, games: 1 }));
});

Deno.test("a controller is told once that its game has ended, however it ends", () => {
  let ends = 0;
  const counted = () => ({ end: () => ends++ });
  playGame(...entering(SMALL, counted));
  assert.equal(ends, 1);
  const game = new Game(...entering(SMALL, counted));
  game.quit();
  game.quit();
  assert.equal(ends, 2);
  for (const method of ["begin", "move", "attack"]) {
    ends = 0;
    const thrower = () => ({ [method]: () => assert.fail("stop") });
    assert.throws(() => playGame(...entering(SMALL, counted, thrower)), /stop/);
    assert.equal(ends, 1);
  }
});

Deno.test("contest sizes its board by the entries, and shows each as a wolf", () => {
  let seat;
  const entries = Array(14).fill((each) => (seat = each, {}));
  const [setup, options] = entering({ scenario: SCENARIOS.contest, seed: 1 }, ...entries);
  new Game(setup, options);
  assert.deepEqual([seat.width, seat.height], [82, 82]);
  assert.deepEqual(
    seat.appearances.map(({ name }) => name),
    ["stone", "lion", "bear", ...Array(14).fill("wolf")],
  );
  assert.deepEqual(boardOf({ scenario: SCENARIOS.contest }), { width: 35, height: 35 });
  const wolves = setupOf({ width: "Auto", height: 9, species: ["lion", "stone-wolf"] });
  assert.deepEqual(boardOf(wolves), { width: 40, height: 9 });
});

Deno.test("batchPlayer() keeps its controllers for another wolf, and plays the same games", () => {
  let made = 0;
  const dodger = ({ places, occupants, steps }) => {
    made++;
    return { move: () => places.forEach((place, i) => steps[i] = occupants[place - 1] % 5) };
  };
  const batchWith = (move, width = 20) => {
    const species = ["lion", { name: "a", move, attack: "paper" }];
    const [setup] = entering(setupOf({ width, height: 900, turns: 30, species }), dodger);
    return { setup, first: 1, games: 3 };
  };
  const [, { host }] = entering(SMALL, dodger);
  const batches = [batchWith("N"), batchWith("teleport"), batchWith("N", 21)];
  const tallies = batches.map(batchPlayer(host));
  assert.equal(made, 2);
  assert.deepEqual(tallies, batches.map((batch) => batchPlayer(host)(batch)));
});

Deno.test("a scenario with no species needs a programmed one", () => {
  assert.throws(() => playGame(setupOf({ species: [] })), /nobody to play/);
});

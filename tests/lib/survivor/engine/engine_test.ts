// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { createEngine } from "../../../../lib/survivor/engine/engine.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { check, fc } from "../../../support/property.ts";
import { referenceFights } from "../reference.ts";
import { moves, routes, scenarios, seeds, setupOf } from "../samples.ts";

function fightsOf({ world: { log } }) {
  const fights = Array.from({ length: log.length }, (_, i) => [
    log.turn[i],
    log.cell[i],
    log.winner[i],
    log.loser[i],
  ]);
  return fights.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

function played(engine, game) {
  engine.play(game);
  return fightsOf(engine);
}

function stepped(setup, game) {
  const engine = createEngine(setup);
  engine.begin(game);
  for (let turn = 0; turn < setup.scenario.turns; turn++) engine.step(turn);
  return fightsOf(engine);
}

Deno.test("createEngine() plays the same games as a plain reading of the rules", () => {
  check([scenarios(moves), seeds], (scenario, seed) => {
    const setup = { scenario, seed }, engine = createEngine(setup);
    for (const game of [1, 2 ** 33]) {
      assert.deepEqual(played(engine, game), referenceFights(setup, game));
    }
  }, 300);
});

Deno.test("createEngine() gives identical games whichever way it finds meetings", () => {
  const ways = fc.array(fc.constantFrom("step", "gaps", "gaps", "animals"), { minLength: 1 });
  const sizes = { species: 12, side: 40, turns: 400 };
  check([scenarios(routes, sizes), seeds, ways], (scenario, seed, ways) => {
    const setup = { scenario, seed };
    const engine = createEngine(setup, { chooseMethod: (stretch) => ways[stretch % ways.length] });
    for (const game of [1, 2, 3]) assert.deepEqual(played(engine, game), stepped(setup, game));
  }, 400);
});

Deno.test("createEngine() plays the same games before and after it has made a gap table", () => {
  const setup = { scenario: SCENARIOS.classic, seed: 5 }, engine = createEngine(setup);
  for (let game = 1; game <= 30; game++) {
    assert.deepEqual(played(engine, game), stepped(setup, game));
  }
});

Deno.test("createEngine() steps on past the horizon of its gap table", () => {
  const setup = setupOf({
    width: 40,
    height: 40,
    turns: 70_000,
    species: ["stone", { name: "late", move: ".66000 E39 S", attack: "paper" }, "bear"],
  });
  const expected = stepped(setup, 1);
  assert.ok(expected.some(([turn]) => turn > 2 ** 16));
  for (const way of ["gaps", "animals"]) {
    assert.deepEqual(played(createEngine(setup, { chooseMethod: () => way }), 1), expected);
  }
});

Deno.test("createEngine() keeps every predicted meeting when a crowded game has very many", () => {
  const species = ["lion", "sweeper-wolf", "stone"].map((name) => ({ name, count: 600 }));
  const setup = setupOf({ width: 50, height: 50, turns: 2500, species });
  assert.deepEqual(
    played(createEngine(setup, { chooseMethod: () => "animals" }), 1),
    stepped(setup, 1),
  );
});

Deno.test("createEngine() plays on rightly when the stepper's stamps run out", () => {
  // Each turn uses up as many stamps as there were animals, so here they last about 5,400 turns.
  const species = [
    { name: "stone", count: 200_000 },
    { name: "late", count: 1000, move: ".6000 E", attack: "paper" },
  ];
  const setup = setupOf({ width: 1000, height: 1, turns: 6001, species });
  const fights = stepped(setup, 1), atEnd = fights.filter(([turn]) => turn > 0);
  assert.ok(atEnd.length > 0 && atEnd.every(([turn]) => turn === 6000));
  assert.deepEqual(fights, played(createEngine(setup, { chooseMethod: () => "gaps" }), 1));
});

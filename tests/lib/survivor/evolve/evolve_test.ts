// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { seededPrng } from "../../../../lib/random.ts";
import { firstDesigns, vary } from "../../../../lib/survivor/evolve/designs.ts";
import { evolve } from "../../../../lib/survivor/evolve/evolve.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { readSpecies } from "../../../../lib/survivor/scenario/species.ts";
import { batchPlayer } from "../../../../lib/survivor/tournament/tally.ts";
import { tournament } from "../../../../lib/survivor/tournament/tournament.ts";
import { setupOf } from "../samples.ts";

const WILD = { scenario: SCENARIOS.wild, seed: 2 };

Deno.test("evolve() finds a wolf far better than the built-in ones", async () => {
  const { survival, species } = await evolve(WILD, { games: 5000 });
  assert.ok(survival > 0.83, String(survival));
  assert.deepEqual(species.attack, { scissors: 1 });
});

Deno.test("evolve() finds the long route that keeps step with a deadly rival", async () => {
  const move = "N3 E7 S2 W";
  const rival = { name: "evolved-wolf", move, attack: { rock: 1, paper: 1, scissors: 1 } };
  const setup = setupOf({ width: 40, height: 40, turns: 200, species: [rival] });
  const { species } = await evolve(setup, { games: 2000 });
  assert.deepEqual([species.name, species.move], ["evolved-wolf-2", move]);
});

Deno.test("evolve() keeps to its budget, and reports from games it did not choose on", async () => {
  for (const games of [10, 11, 137, 3000]) {
    const play = batchPlayer(), batches = [];
    const players = [(batch) => (batches.push(batch), play(batch))];
    const { species, survival, margin, freshGames } = await evolve(WILD, { games, players });
    const total = (some) => some.reduce((sum, batch) => sum + batch.games, 0);
    assert.ok(total(batches) <= games && total(batches) > 0.8 * games);
    assert.equal(total(batches.filter(({ first }) => first <= freshGames)), freshGames);

    const scenario = { ...WILD.scenario, species: [...WILD.scenario.species, species] };
    const wolf = (await tournament({ ...WILD, scenario }, { games: freshGames })).species[3];
    assert.deepEqual([survival, margin], [wolf.survival, wolf.margin]);
  }
});

Deno.test("evolve() finds the same wolf with any players", async () => {
  const late = batchPlayer();
  const players = [batchPlayer(), async (batch) => late(await await await batch)];
  assert.deepEqual(
    await evolve(WILD, { games: 2500, players }),
    await evolve(WILD, { games: 2500 }),
  );
});

Deno.test("evolve() reports progress, and stops when its signal is aborted", async () => {
  const controller = new AbortController();
  const onProgress = ({ leader }) => leader && controller.abort(leader);
  const search = evolve(WILD, { games: 5000, signal: controller.signal, onProgress });
  assert.equal((await search.catch((leader) => leader)).species.count, 100);
});

Deno.test("evolve() names a leader from its first batch on", async () => {
  const leaders = [];
  await evolve(WILD, { games: 300, onProgress: ({ leader }) => leaders.push(leader) });
  assert.ok(leaders.length > 10 && leaders.every((leader) => leader.survival > 0));
});

Deno.test("evolve() refuses a tiny budget, or a scenario with no room for a wolf", async () => {
  await assert.rejects(evolve(WILD, { games: 9 }), /"games" must be a whole number from 10/);
  const full = setupOf({ species: [{ name: "stone", count: 1_000_000 }] });
  await assert.rejects(evolve(full), /1,000,100 animals/);
});

Deno.test("vary() makes only valid wolves, mixed attacks among them", () => {
  const prng = seededPrng(1), attacks = new Set();
  for (let i = 0, [design] = firstDesigns(SCENARIOS.wild); i < 3000; i++) {
    design = vary(prng, design);
    assert.deepEqual(readSpecies({ name: "w", ...design }), { name: "w", count: 100, ...design });
    attacks.add(JSON.stringify(design.attack));
  }
  assert.ok(attacks.size > 50);
});

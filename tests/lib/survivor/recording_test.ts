// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { randomBelow, seededPrng } from "../../../lib/random.ts";
import { listDeaths, playGame, SCENARIOS } from "../../../lib/survivor/mod.ts";
import { recordGame, replayOf } from "../../../lib/survivor/recording.ts";
import { setupOf } from "./samples.ts";

const programsOf = (count) =>
  Array.from({ length: count }, (_, i) => ({ file: `p${i}.js`, source: "" }));

/** Species that answer at random, each until the call that `faultAt` gives it. */
const erratic = (faultAt = []) => ({ program, steps }) => {
  const prng = seededPrng(program);
  let calls = 0;
  const fault = () => calls++ === faultAt[program] ? { cause: `Call ${calls}.` } : undefined;
  return {
    begin: fault,
    move() {
      for (let i = 0; i < steps.length; i++) steps[i] = randomBelow(prng, 5);
      return fault();
    },
    attack: () => fault() ?? randomBelow(prng, 4),
  };
};

Deno.test("replayOf() plays a recorded game again, forfeits included, with no code", async () => {
  const data = { width: 30, height: 20, turns: 60, programmedCount: 41, species: ["lion"] };
  const setup = { ...setupOf(data), programs: programsOf(6) };
  const options = { game: 3, controllerOf: erratic([0, 1, 2, 70]) };
  const replay = await replayOf(JSON.parse(JSON.stringify(await recordGame(setup, options))));
  const history = playGame(setup, options);
  assert.equal(history.forfeits.length, 4);
  assert.deepEqual(playGame(setup, replay), history);
  assert.deepEqual(listDeaths(setup, replay), listDeaths(setup, options));
});

Deno.test("recordGame() fits a class of 30 that moves at random in 500 KB", async () => {
  const setup = { scenario: SCENARIOS.contest, seed: 1, programs: programsOf(30) };
  const { length } = JSON.stringify(await recordGame(setup, { controllerOf: erratic() }));
  assert.ok(length < 500_000, `${length}`);
});

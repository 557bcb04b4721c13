// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { censuses, playGame } from "../../../../lib/survivor/history.ts";
import { readScenario, SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { Replay } from "../../../../viewer/survivor/replay/replay.ts";

const setup = { scenario: SCENARIOS.wild, seed: 3 };

Deno.test("Replay shows the same frame however a turn is reached", () => {
  const scrubbed = new Replay(setup, {});
  for (const turn of [500, 0, 17, 16, 1000, 1]) {
    const frame = scrubbed.frameAt(turn);
    assert.deepEqual(frame, new Replay(setup, {}).frameAt(turn));
    assert.deepEqual([frame.census], [...censuses(playGame(setup), [turn])]);
  }
});

Deno.test("Replay knows where each animal came from, the dead too", () => {
  const east = { name: "east", count: 30, move: "E", attack: "rock" };
  const scenario = readScenario({
    width: 10,
    height: 10,
    species: [east, { name: "stone", count: 30 }],
  });
  const { species, from, to, living } = new Replay({ scenario, seed: 1 }, {}).frameAt(1);
  assert.equal(species.length, 60);
  assert.ok(living < 60);
  species.forEach((kind, i) => {
    assert.equal(to[i], kind === 1 ? from[i] : from[i] - from[i] % 10 + (from[i] + 1) % 10);
  });
});

Deno.test("Replay reaches a far turn in stages when time runs out", () => {
  const replay = new Replay(setup, {});
  let stages = 1;
  while (replay.frameAt(100, () => true).turn < 100) stages++;
  assert.ok(stages > 1);
  assert.deepEqual(replay.frameAt(100), new Replay(setup, {}).frameAt(100));
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { listDeaths } from "../../../../lib/survivor/deaths/deaths.ts";
import { censuses, playGame } from "../../../../lib/survivor/history.ts";
import { readScenario, SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { Replay } from "../../../../viewer/survivor/replay/replay.ts";

const setup = { scenario: SCENARIOS.wild, seed: 3 };
const east = { name: "east", count: 30, move: "E", attack: "rock" };
const small = {
  scenario: readScenario({ width: 10, height: 10, species: [east, { name: "stone", count: 30 }] }),
  seed: 1,
};
const eastOf = (cell) => cell - cell % 10 + (cell + 1) % 10;

Deno.test("Replay shows the same frame however a turn is reached", () => {
  const stepped = new Replay(setup, { followed: 150 });
  for (const played of [0, 1, 16, 17, 17, 500, 1000]) {
    const frame = stepped.frameAt(played);
    assert.deepEqual(frame, new Replay(setup, { followed: 150 }).frameAt(played));
    assert.deepEqual([frame.census], [...censuses(playGame(setup), [played])]);
  }
});

Deno.test("Replay knows where each animal came from, the dead too", () => {
  const { species, from, to, living } = new Replay(small).frameAt(1);
  assert.equal(species.length, 60);
  assert.ok(living < 60);
  species.forEach((kind, i) => assert.equal(to[i], kind === 1 ? from[i] : eastOf(from[i])));
});

Deno.test("Replay reaches a far turn in stages when time runs out", () => {
  const replay = new Replay(setup);
  let stages = 1;
  while (replay.frameAt(100, () => true).played < 100) stages++;
  assert.ok(stages > 1);
  assert.deepEqual(replay.frameAt(100), new Replay(setup).frameAt(100));
});

Deno.test("a followed animal sees what its death lists, and its trail ends where it died", () => {
  const deaths = listDeaths(small, { species: 0 });
  assert.ok(deaths.some(({ turn }) => turn > 1));
  for (const { turn, cell, view, victim } of deaths) {
    const replay = new Replay(small, { followed: victim.animal });
    assert.deepEqual(replay.frameAt(turn).followed.view, view);
    const { trail, view: viewOnceDead } = replay.frameAt(turn + 5).followed;
    assert.equal(viewOnceDead, undefined);
    assert.equal(trail.length, turn + 2);
    assert.equal(trail.at(-1), cell);
    assert.deepEqual(trail.slice(1), trail.slice(0, -1).map(eastOf));
  }
});

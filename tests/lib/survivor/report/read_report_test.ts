// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { readReport } from "../../../../lib/survivor/report/read_report.ts";
import { makeReport } from "../../../../lib/survivor/report/report.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { tournament } from "../../../../lib/survivor/tournament/tournament.ts";

const scenario = { ...SCENARIOS.original, turns: 20 };
const summary = await tournament({ scenario, seed: 7 }, { games: 2, curves: true, deaths: true });
const fault = { species: "broken", kind: "not-entered", games: 0, message: "It does not compile." };
const TEXT = JSON.stringify(makeReport({ ...summary, faults: [fault] }, {
  scenario,
  gamesAsked: 2,
  extraGames: 2,
  seconds: [null, null, null, null],
  alone: [{ species: "sweeper-wolf", survival: 0.5, margin: 0.1 }],
  waysToDie: summary.waysToDie,
  replays: [{ game: 1, programs: [] }],
}));

function assertRefused(change, message) {
  const data = JSON.parse(TEXT);
  change(data);
  assert.throws(() => readReport(data), { name: "InputError", message });
}

Deno.test("readReport() reads what makeReport() wrote", () => {
  assert.deepEqual(readReport(JSON.parse(TEXT)).species, summary.species);
});

Deno.test("readReport() refuses other data, and other versions", () => {
  assert.throws(() => readReport(null), /its results cannot be read/);
  assertRefused((data) => data.version = 2, /another version/);
});

Deno.test("readReport() refuses a report that lacks any field", () => {
  for (const key of Object.keys(JSON.parse(TEXT))) assertRefused((data) => delete data[key], /./);
});

Deno.test("readReport() names the part that is damaged", () => {
  assertRefused((data) => data.species[1].kills.pop(), /damaged: its "species"/);
  assertRefused((data) => data.curves.survival[0][3] = "1", /damaged: its "curves"/);
  assertRefused((data) => data.waysToDie[0][0].fight.side = [9, 9], /damaged: its "waysToDie"/);
  assertRefused((data) => data.faults[0].cause = { type: "script" }, /damaged: its "faults"/);
  assertRefused((data) => data.scenario.width = 0, /damaged: .*"width"/);
});

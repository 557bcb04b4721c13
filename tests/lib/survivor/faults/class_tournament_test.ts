// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { jobServer } from "../../../../lib/jobs.ts";
import { classTournament } from "../../../../lib/survivor/faults/class_tournament.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { survivorJobs, watchedJobs } from "../../../../lib/survivor/threads/jobs.ts";
import { ThreadPool } from "../../../../lib/survivor/threads/thread_pool.ts";
import { wolf } from "../samples.ts";

const SCENARIO = { ...SCENARIOS.contest, turns: 40, programmedCount: 5 };

/**
 * A thread whose clocks move only when a species calls `compute(seconds)`, or `wait(seconds)` as for
 * a core. `onceOnly` is shared by all threads, for what happens to a species by chance.
 */
function simulatedThread(onceOnly) {
  return {
    connect({ onReply }) {
      let [now, cpu] = [0, 0];
      const wait = (seconds) => now += seconds;
      const compute = (seconds) => cpu += (wait(seconds), seconds);
      const evaluate = (script) =>
        new Function("compute", "wait", "onceOnly", "script", "return eval(script)")(
          compute,
          wait,
          onceOnly,
          script,
        );
      const sandbox = { evaluate, now: () => now, cpuSeconds: () => cpu };
      const serve = jobServer(watchedJobs(sandbox, survivorJobs), onReply);
      return { send: (request) => queueMicrotask(() => serve(request)), close() {} };
    },
  };
}

/** Plays wolves, given by name as the parts of `wolf`. */
async function play(wolves, { threads = 2, games = 12 } = {}) {
  const programs = Object.entries(wolves).map(([name, parts]) => ({
    file: `${name}.js`,
    source: wolf(parts),
  }));
  const pool = new ThreadPool(Array(threads).fill(simulatedThread([1])));
  const summary = await classTournament({ scenario: SCENARIO, seed: 1, programs }, { pool, games });
  return {
    ...summary,
    kinds: summary.faults.map(({ species, kind }) => `${species} ${kind}`),
    pool,
  };
}

/** A wolf that does something on its first move of about one game in `odds`. */
const sometimes = (odds, act) => ({
  top: `let isDue = Math.random() * ${odds} < 1;`,
  move: `if (isDue) { isDue = false; ${act}; } return "."`,
});

Deno.test("classTournament() disqualifies a wolf that is slow but never hangs", async () => {
  const { kinds, faults, species } = await play({
    slow: { move: 'compute(0.1); return "."' },
    sitter: {},
    other: {},
  });
  assert.deepEqual(kinds, ["slow disqualified"]);
  assert.match(
    faults[0].message,
    /^slow\.js: game 1: It took over 10 seconds for one game/,
  );
  assert.deepEqual(species, (await play({ sitter: {}, other: {} })).species);
});

Deno.test("classTournament() blames nobody for waiting, or for what does not happen again", async () => {
  const { kinds } = await play({
    crowded: { top: "compute(0.5); wait(60);", move: 'wait(1); return "."' },
    unlucky: { birth: "if (onceOnly.pop()) compute(5);" },
  });
  assert.deepEqual(kinds, []);
});

Deno.test("classTournament() gives each wolf a budget of its own", async () => {
  const steady = { move: 'compute(0.04); return "."' };
  const { kinds, pool } = await play({
    a: steady,
    b: steady,
    c: steady,
    idle: { birth: "compute(0.01)" },
  });
  assert.deepEqual(kinds, []);
  assert.ok(Math.abs(pool.records.secondsAGame("idle") - 0.05) < 1e-6);
});

Deno.test("classTournament() finds the same faults, in the same order, on any number of threads", async () => {
  const stall = { top: "const isDue = Math.random() < 0.1;", birth: "if (isDue) compute(4);" };
  const wolves = { a: stall, b: sometimes(3, "null.x"), c: stall, d: {}, e: { top: "null.x" } };
  const results = [];
  for (const threads of [1, 2, 7]) {
    const { faults, species, kinds } = await play(wolves, { threads, games: 60 });
    assert.deepEqual(kinds.sort(), [
      "a disqualified",
      "b forfeit",
      "c disqualified",
      "e not-entered",
    ]);
    results.push({ faults, species });
  }
  assert.deepEqual(results, Array(3).fill(results[0]));
});

Deno.test("classTournament() lets the last wolf of a class forfeit, but not a lone one", async () => {
  const thrower = sometimes(2, "null.x");
  assert.deepEqual((await play({ thrower, broken: { top: "{" } })).kinds, [
    "broken not-entered",
    "thrower forfeit",
  ]);
  await assert.rejects(
    play({ thrower }),
    /^InputError: thrower\.js: game \d+, turn 0: move\(\) threw/,
  );
});

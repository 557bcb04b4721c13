// @ts-nocheck: tests carry no types.
// deno task bench survivor [YARDSTICK]
//
// YARDSTICK is another Survivor program to compare with. It is run as
//   YARDSTICK GAMES SIDE TURNS NAME:COUNT:ROUTE:ROCK,PAPER,SCISSORS ...
// and must print JSON with "gamesPerSecond".

import assert from "node:assert/strict";
import { formatScenario, SCENARIOS } from "../../../lib/survivor/scenario/scenario.ts";
import { ATTACKS } from "../../../lib/survivor/scenario/species.ts";
import { cliCommand, projectPath, runProgram } from "../../support/cli.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { peakMemory, report, time, timeAgainstEmptyScript } from "../measure.ts";
import { CLASSES } from "../survivor/class.ts";
import { playOnFlocc } from "../survivor/flocc.ts";
import { OTHERS, ROUTES } from "../survivor/scenarios.ts";

const RATE = { unit: " games/s" };

/** Runs a command with `--json`, and returns what it printed and how long the whole process took. */
async function run(args) {
  let result;
  const ms = await time(async () =>
    result = await runProgram(cliCommand(["survivor", ...args, "--json"]))
  );
  assert.equal(result.code, 0, result.stderr);
  return { ...JSON.parse(result.stdout), seconds: ms / 1000 };
}

/** Games a second of `survivor tournament`, start-up included, in a run of about so many seconds. */
async function rateOf(args, { workers = 1, seconds = 1.5 } = {}) {
  for (let games = 50;;) {
    const flags = ["--seed", "1", "--games", String(games), "--workers", String(workers)];
    const took = (await run(["tournament", ...args, ...flags])).seconds;
    if (took > 0.7 * seconds) return games / took;
    games = Math.ceil(games * Math.min(took < 0.25 ? 8 : Infinity, 1.2 * seconds / took));
  }
}

async function yardstickRate(program, { scenario: { width, turns, species }, games }) {
  const entries = species.map(({ name, count, move, attack }) =>
    [name, count, move.replaceAll(" ", ""), ATTACKS.map((each) => attack[each] ?? 0)].join(":")
  );
  const { stdout } = await runProgram([program, ...[games, width, turns].map(String), ...entries]);
  return JSON.parse(stdout).gamesPerSecond;
}

/** Flocc's rate on `original` once warm, having checked that it plays the same game as ours. */
async function floccRate() {
  const games = [];
  const play = (count) => {
    for (let i = 0; i < count; i++) games.push(playOnFlocc(SCENARIOS.original));
  };
  play(20);
  const ms = await time(() => play(100));
  (await run(["tournament", "original", "--seed", "1"])).species.forEach(({ survival }, i) => {
    const theirs = games.reduce((sum, shares) => sum + shares[i], 0) / games.length;
    assert.ok(Math.abs(theirs - survival) < 0.025, `Flocc gives ${theirs}, not ${survival}`);
  });
  return 100 / ms * 1000;
}

async function scenarioRates(yardstick) {
  using folder = scratchFolder();
  const rates = {}, theirs = {}, unit = " × yardstick";
  async function measure(name, scenario) {
    rates[name] = await rateOf([folder.write("scenario.json", formatScenario(scenario))]);
    report(`${name}, one thread`, rates[name], RATE);
  }
  for (const [name, scenario, atLeast] of ROUTES) {
    await measure(name, scenario);
    if (!yardstick) continue;
    theirs[name] = await yardstickRate(yardstick, { scenario, games: Math.ceil(rates[name] / 4) });
    report("  against the yardstick", rates[name] / theirs[name], { unit, atLeast });
  }
  for (const [name, scenario] of OTHERS) {
    await measure(name, scenario);
    if (!yardstick) continue;
    report("  against the yardstick on original", rates[name] / theirs.original, {
      unit,
      atLeast: 0.5,
    });
  }
  return rates;
}

/** The memory of one thread, for 100 animals that leap halfway across the largest board. */
function leapingMemory() {
  using folder = scratchFolder();
  const anyOf = [[2047, 2047], [-2047, 2047], [2047, -2047], [-2047, -2047], [1, 0]];
  const species = [{ name: "leaper", move: { anyOf }, attack: "rock" }];
  const path = folder.write("leaps.json", JSON.stringify({ width: 4096, height: 4096, species }));
  return peakMemory(cliCommand(["survivor", "tournament", path, "--workers", "1"]));
}

/** The seconds until `evolve` names its first wolf against a class, and until it has done. */
async function evolveAgainstClass() {
  using folder = scratchFolder();
  for (const { file, source } of CLASSES.plain) folder.write(file, source);
  const [deno, ...args] = cliCommand([
    "survivor",
    "evolve",
    "contest",
    "--species",
    folder.root,
    "--seed",
    "1",
  ]);
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  const child = new Deno.Command(deno, { args, stdout: "null", stderr: "piped" }).spawn();
  let first;
  for await (const text of child.stderr.pipeThrough(new TextDecoderStream())) {
    if (text.includes("best so far")) first ??= seconds();
  }
  assert.ok((await child.status).success);
  return { first, whole: seconds() };
}

export default async function ([yardstick]) {
  const { original } = await scenarioRates(yardstick), flocc = await floccRate();
  report("original on Flocc", flocc, RATE);
  report("  ours against Flocc", original / flocc, { unit: " ×", atLeast: 200 });

  const wolf = ["wild", "--species", projectPath("docs/examples/survivor/sidestepper.ts")];
  report("one programmed wolf in wild, one thread", await rateOf(wolf), { ...RATE, atLeast: 200 });

  const [one, two] = [
    await run(["tournament", "--seed", "1", "--games", "150000", "--workers", "1"]),
    await run(["tournament", "--seed", "1", "--games", "150000", "--workers", "2"]),
  ];
  report("two workers against one", one.seconds / two.seconds, { unit: " ×", atLeast: 1.8 });

  const million = ["survivor", "tournament", "wild", "--games", "1000000", "--workers", "2"];
  report("1,000,000 games on two workers", peakMemory(cliCommand(million)), {
    unit: " MB",
    atMost: 200,
  });

  const evolved = await run(["evolve", "--seed", "1", "--workers", "2"]);
  report("evolve in wild on two workers: survival", 100 * evolved.survival, {
    unit: "%",
    atLeast: 83.5,
  });
  report("  time", evolved.seconds, { unit: " s", atMost: 20 });

  const { first, whole } = await evolveAgainstClass();
  report("evolve against 30 programs: first best so far", first, { unit: " s", atMost: 10 });
  report("  its 2,000 games", whole, { unit: " s" });

  report("steps of ±2,047 on 4,096², one thread", leapingMemory(), { unit: " MB", atMost: 150 });
  report("original with --deaths", await rateOf(["original", "--deaths", "lion"]), RATE);

  const { ratio } = await timeAgainstEmptyScript(["survivor", "run", "--seed", "1"]);
  report("survivor run, whole process", ratio, { unit: " × empty" });
}

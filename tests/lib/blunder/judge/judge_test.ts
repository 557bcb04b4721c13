// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { judge } from "../../../../lib/blunder/judge/judge.ts";
import { reportOn } from "../../../../lib/blunder/judge/report/report.ts";
import { formatMap } from "../../../../lib/blunder/mod.ts";
import { seededPrng } from "../../../../lib/random.ts";
import { isLegal } from "../maps.ts";
import { referenceAnswer, referenceWalk } from "../reference.ts";
import { COMMON_LOOP, COMMON_WALK, RARE_LOOP, RARE_WALK } from "./flaws.ts";
import { flawedProgram, reportFor } from "./in_process.ts";

const UNKNOWN = RARE_WALK["a teleport is skipped when he turns into it"];
const statusOf = ({ checklist }, pattern) =>
  checklist.find(({ rule }) => pattern.test(rule)).status;

Deno.test("judge() passes a right solver, with one run for each case", async () => {
  const program = flawedProgram({});
  let runs = 0;
  const report = await reportFor((input) => (runs++, program(input)));
  assert.deepEqual(report, {
    verdict: "pass",
    title: "Passed all 150 cases",
    sentences: [],
    checklist: [],
  });
  assert.equal(runs, 150);
});

Deno.test("judge() shrinks a failure that it cannot name, on legal maps only", async () => {
  const program = flawedProgram(UNKNOWN);
  const report = await reportFor((input) => {
    assert.ok(isLegal(input) && referenceWalk(input).outcome !== "stuck", input);
    return program(input);
  });
  const { map, actual, expected } = report.example;
  assert.equal(report.mistake, undefined);
  assert.equal(actual, program(formatMap(map)).output);
  assert.equal(expected, referenceAnswer(formatMap(map)));
  assert.ok(map.tiles.length <= 25 && actual !== expected);
  assert.match(report.sentences[0], /^No mistake that the judge knows/);
  assert.doesNotMatch(report.sentences.join(" "), /Check too/);
});

Deno.test("judge() shrinks an overflow that it cannot name to the size that overflows", async () => {
  const { example } = await reportFor(flawedProgram(RARE_WALK["runs of spaces are squeezed"]));
  assert.deepEqual([example.map.rows, example.map.columns], [4, 23]);
});

Deno.test("judge() prefers a wrong move to a false LOOP", async () => {
  for (const mistake of ["priorities rotate from the heading", "beer never switches off"]) {
    const { sentences } = await reportFor(flawedProgram(COMMON_WALK[mistake]));
    assert.match(sentences[0], /^Move \d is \w+, but the output has \w+/);
  }
});

Deno.test("judge() gives one report for a seed, however the runs overtake each other", async () => {
  const program = flawedProgram(COMMON_LOOP["LOOP after 4 visits of a cell"]);
  const alone = await reportFor(program);
  for (const parallel of [2, 7]) {
    const prng = seededPrng(parallel);
    let running = 0, most = 0;
    const raced = await reportFor(async (input) => {
      most = Math.max(most, ++running);
      for (let delay = 40 * prng(); delay > 0; delay--) await undefined;
      running--;
      return program(input);
    }, { parallel });
    assert.deepEqual(raced, alone);
    assert.deepEqual([running, most], [0, parallel]);
  }
});

Deno.test("judge() counts a timeout only once it has repeated, running alone", async () => {
  const program = flawedProgram({});
  const late = new Set();
  let running = 0;
  const report = await reportFor(async (input, { seconds }) => {
    const isRepeat = late.has(input);
    if (isRepeat) assert.deepEqual([running, seconds], [0, 10]);
    running++;
    await undefined;
    running--;
    if (isRepeat || late.size > 0 || !input.includes("T")) return program(input);
    late.add(input);
    return { ...program(input), end: "timeout", output: "" };
  }, { parallel: 4 });
  assert.deepEqual([report.title, late.size], ["Passed all 150 cases", 1]);
});

Deno.test("judge() waits the full time for one hang only", async () => {
  const program = flawedProgram(RARE_LOOP["only the last 1,000 states are remembered"]);
  const waits = [];
  const { sentences } = await reportFor((input, { seconds }) => {
    const result = program(input);
    if (result.end === "timeout") waits.push(seconds);
    return result.end === "timeout" ? { ...result, seconds } : result;
  });
  assert.deepEqual(waits.splice(0, 2), [1, 10]);
  assert.ok(waits.length > 0 && waits.reduce((sum, each) => sum + each) <= 4);
  assert.match(sentences[1], /within 10 s .* nor within 0\.5 s/);
});

Deno.test("reportOn() lists the rules that a beginner has, and has not yet", async () => {
  const report = await reportFor(flawedProgram({ I() {}, B() {}, T() {} }));
  const statuses = [/Starting/, /Turning/, /arrows/, /inverter/, /Beer/, /teleporters/, /Large/]
    .map((rule) => statusOf(report, rule));
  assert.deepEqual(statuses, ["works", "works", "works", "fails", "fails", "fails", "untested"]);
});

Deno.test("reportOn() blames a rule even for a mistake that has no name", async () => {
  const report = await reportFor(flawedProgram(RARE_WALK["only the last X stays broken"]));
  const failing = report.checklist.filter(({ status }) => status === "fails");
  assert.deepEqual(failing.map(({ rule }) => rule), ["Beer and breaker mode"]);
});

Deno.test("reportOn() tells where the robot of a false LOOP gave up, and why", async () => {
  const { sentences, example } = await reportFor(
    flawedProgram(COMMON_LOOP["the loop key has no priorities"]),
  );
  assert.match(sentences[1], /^After move \d he is back on .* but the priorities differ\. Your/);
  assert.equal(example.walk.length, example.move);
});

Deno.test("reportOn() drops the colour codes of a crash", async () => {
  const run = { end: "crash", output: "", errors: "\x1b[1;31mboom\x1b[0m", status: "fell over" };
  const runner = { program: () => ({ ...run, seconds: 0 }), seconds: 10, parallel: 1 };
  const { title, example, sentences } = reportOn(await judge(runner, { seed: 1 }));
  assert.deepEqual([title, example.errors], ["Crash on case 1 of 150", "boom"]);
  assert.match(sentences.join(" "), /The program fell over\. It passed no map at all/);
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { customTests, reportOnCustomTests } from "../../../../lib/blunder/judge/custom_tests.ts";
import { CATALOGUE } from "../../../../lib/blunder/mistakes/catalogue/catalogue.ts";
import { Simulation } from "../../../../lib/blunder/mistakes/simulate.ts";
import { parseMap, solve } from "../../../../lib/blunder/mod.ts";
import { isLegal } from "../maps.ts";
import { referenceAnswer } from "../reference.ts";
import { FLAWS } from "./flaws.ts";
import { flawedProgram } from "./in_process.ts";

const TESTS = customTests();

/** What a player would paste back for a solver with this flaw. */
function outputsOf(flaw) {
  return TESTS.map(({ input }) => {
    const { end, output, errors } = flawedProgram(flaw)(input);
    return { exit: output, timeout: "Process has timed out.", crash: errors }[end];
  });
}

Deno.test("customTests() gives eight legal maps with their answers", () => {
  assert.equal(TESTS.length, 8);
  for (const { input, expected } of TESTS) {
    assert.ok(isLegal(input));
    assert.equal(expected, referenceAnswer(input));
  }
});

Deno.test("customTests() exposes nine in ten of the mistakes that do not depend on a size", () => {
  const maps = TESTS.map(({ input }) => parseMap(input)).map((map) => ({
    map,
    ending: solve(map),
  }));
  const isExposed = (variation) =>
    maps.some((solved, i) =>
      `${new Simulation(solved, variation).lines.join("\n")}\n` !== TESTS[i].expected
    );
  const usual = CATALOGUE.map(({ variations }) => variations[0])
    .filter(({ cap, answerIn }) => !cap && !answerIn);
  assert.ok(usual.filter(isExposed).length >= 0.9 * usual.length);
});

const NAMED = {
  "he never turns into an X": "no-turn-into-x",
  "priorities rotate from the heading": "priorities-rotate",
  "beer is used up": "beer-used-up",
  "the loop key has no priorities": "loop-key-lacks-priorities",
  "loop memory is kept after an X breaks": "loop-memory-outlasts-break",
  "only a cell's last state is remembered": "last-state-only",
  "LOOP after 10 visits of a cell": "visit-cap",
  "LOOP after 1000 steps": "step-cap",
  "recursion overflows at 1,000 moves": "recursion-limit",
};

Deno.test("reportOnCustomTests() names a mistake from the pasted outputs", () => {
  for (const [flaw, id] of Object.entries(NAMED)) {
    assert.equal(reportOnCustomTests(outputsOf(FLAWS[flaw])).mistake?.id, id, flaw);
  }
});

Deno.test("reportOnCustomTests() takes outputs as a console shows them", () => {
  const pasted = outputsOf({}).map((text) =>
    `Standard Output Stream:\n${text}`.replaceAll("\n", "\r\n")
  );
  assert.equal(reportOnCustomTests(pasted).title, "Passed all 8 tests");
  assert.equal(reportOnCustomTests(pasted.with(2, " ")).title, "Passed 7 of 8 tests so far");
});

Deno.test("reportOnCustomTests() names nothing until all outputs are there", () => {
  const { verdict, mistake } = reportOnCustomTests(outputsOf(FLAWS["beer is used up"]).with(7, ""));
  assert.deepEqual([verdict, mistake], ["wrong-answer", undefined]);
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { RARE_LOOP } from "../judge/flaws.ts";
import { flawedProgram, reportFor } from "../judge/in_process.ts";
import { referenceWalk } from "../reference.ts";

/** A program that writes its input to standard error at each move, `speed` characters a second. */
function printingTheMap(flaw, speed) {
  const program = flawedProgram(flaw);
  return (input, { seconds }) => {
    const run = program(input);
    const moves = run.end === "timeout" ? Infinity : referenceWalk(input).moves.length;
    const errorLength = Math.min(moves * input.length, seconds * speed);
    const isLate = errorLength === seconds * speed;
    return { ...run, errorLength, ...isLate ? { end: "timeout", output: "" } : {} };
  };
}

Deno.test("slowDebugging() names a timeout that comes from printing the map", async () => {
  const { verdict, mistake } = await reportFor(printingTheMap({}, 100_000));
  assert.deepEqual([verdict, mistake.id], ["timeout", "map-on-stderr"]);
});

Deno.test("slowDebugging() does not blame the printing for a walk that never ends", async () => {
  const flaw = RARE_LOOP["only the last 1,000 states are remembered"];
  const { verdict, mistake } = await reportFor(printingTheMap(flaw, 1e8));
  assert.deepEqual([verdict, mistake], ["timeout", undefined]);
});

Deno.test("slowDebuggingWarning() warns a program that passes in spite of it", async () => {
  const { verdict, sentences } = await reportFor(printingTheMap({}, 1e8));
  assert.equal(verdict, "pass");
  assert.match(sentences[0], /whole map to standard error/);
});

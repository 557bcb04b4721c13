// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { describeFailure } from "../../../../lib/blunder/judge/describe.ts";
import { judge } from "../../../../lib/blunder/judge/judge.ts";
import { formatMap } from "../../../../lib/blunder/mod.ts";
import { seededPrng } from "../../../../lib/random.ts";
import { isLegal } from "../maps.ts";
import { referenceAnswer, referenceWalk } from "../reference.ts";
import { flawedProgram } from "./in_process.ts";
import { LISTED_LOOP, LISTED_WALK, OTHER_LOOP } from "./flaws.ts";

const LISTED = { ...LISTED_WALK, ...LISTED_LOOP };
const run = (program, { parallel = 1, seed = 1 } = {}) =>
  judge({ program, seconds: 10, parallel }, { seed });

Deno.test("judge() passes a right solver", async () => {
  assert.deepEqual(await run(flawedProgram({})), { cases: 150, planned: 150 });
});

Deno.test("judge() shrinks each listed mistake to a legal map that still fails", async () => {
  for (const [mistake, flaw] of Object.entries(LISTED)) {
    const program = flawedProgram(flaw);
    const { failure } = await run((input) => {
      assert.ok(isLegal(input) && referenceWalk(input).outcome !== "stuck", input);
      return program(input);
    });
    const { solved: { map }, run: shown, verdict } = failure.shrunk;
    assert.deepEqual(program(formatMap(map)), shown, mistake);
    assert.notEqual(shown.output, referenceAnswer(formatMap(map)), mistake);
    assert.equal(verdict, failure.found.verdict, mistake);
    assert.doesNotMatch(describeFailure(failure).sentences.join(" "), /^$|undefined/, mistake);
    // Only a mistake about a count or a size needs more than a handful of cells.
    if (!/\d|times/.test(mistake)) assert.ok((map.rows - 2) * (map.columns - 2) <= 9, mistake);
  }
});

Deno.test("judge() shrinks a buffer's overflow to the first size that overflows", async () => {
  const { failure } = await run(flawedProgram(LISTED["the map's buffer is 64 a side"]));
  const { rows, columns } = failure.shrunk.solved.map;
  assert.deepEqual([rows, columns], [4, 65]);
  assert.match(
    describeFailure(failure).sentences.join(" "),
    /code 1.*4 by 65, so suspect its size/,
  );
});

Deno.test("judge() prefers a wrong move to a false LOOP", async () => {
  for (const mistake of ["priorities rotate from the heading", "beer never switches off"]) {
    const { failure } = await run(flawedProgram(LISTED[mistake]));
    assert.match(describeFailure(failure).sentences[0], /^Move \d is \w+, but the output has \w+/);
  }
});

Deno.test("judge() gives one report for a seed, however the runs overtake each other", async () => {
  const program = flawedProgram(LISTED["LOOP after 10 visits of a cell"]);
  const alone = await run(program);
  assert.notEqual(alone.failure.shrunk, alone.failure.found);
  for (const parallel of [2, 7]) {
    const prng = seededPrng(parallel);
    let running = 0, most = 0;
    const raced = await run(async (input) => {
      most = Math.max(most, ++running);
      for (let delay = 40 * prng(); delay > 0; delay--) await undefined;
      running--;
      return program(input);
    }, { parallel });
    assert.deepEqual(raced, alone);
    assert.deepEqual([running, most], [0, parallel]);
  }
});

Deno.test("judge() shrinks a hang only briefly", async () => {
  const program = flawedProgram(OTHER_LOOP["only the last 1,000 states are remembered"]);
  const waits = [];
  const { failure } = await run((input, { seconds }) => {
    const result = program(input);
    if (result.end === "timeout") waits.push(seconds);
    return result;
  });
  assert.equal(waits.shift(), 10);
  assert.ok(waits.length > 0 && waits.reduce((sum, each) => sum + each) <= 4);
  assert.match(describeFailure(failure).sentences[0], /within 10 s .* nor within 0\.5 s/);
});

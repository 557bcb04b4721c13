// @ts-nocheck: tests carry no types.
// The judge's diagnosis of wrong solvers that share no code with its catalogue.

import assert from "node:assert/strict";
import { formatMap } from "../../../../lib/blunder/mod.ts";
import { FLAWS } from "../judge/flaws.ts";
import { flawedProgram, reportFor } from "../judge/in_process.ts";
import { isLegal } from "../maps.ts";
import { referenceAnswer, referenceWalk } from "../reference.ts";

const withFlaws = (...names) => Object.assign({}, ...names.map((name) => FLAWS[name]));

/** Each flaw's id, and what its sentence must say of a size. */
const NAMED = {
  "he never turns into an X": ["no-turn-into-x"],
  "the fourth priority is never tried": ["fourth-priority"],
  "the fourth reversed priority is mislabelled": ["fourth-priority"],
  "priorities rotate from the heading": ["priorities-rotate"],
  "reversed priorities are WEST EAST NORTH SOUTH": ["priorities-misordered"],
  "an arrow is used up": ["arrow-used-up"],
  "an inverter applies a move late": ["inverter-late"],
  "an inverter fires twice when he is blocked on it": ["tile-applies-twice"],
  "beer is used up": ["beer-used-up"],
  "breaker mode goes through an inner #": ["breaker-breaks-walls"],
  "a teleport resets the mode": ["tile-side-effect"],
  "two T in one row are missed": ["teleport-wrong-partner"],
  "rows and columns are swapped in the header": ["rows-columns-swapped"],
  "moves are printed before LOOP": ["moves-before-loop"],
  "the loop key has no priorities": ["loop-key-lacks-priorities"],
  "the loop key has no heading": ["loop-key-lacks-heading"],
  "loop memory is kept after an X breaks": ["loop-memory-outlasts-break"],
  "only a cell's last state is remembered": ["last-state-only"],
  "only states at obstacles are remembered": ["loop-only-at-turns"],
  "there is no loop test": ["no-loop-test"],
  "the loop key joins row and column with nothing between": ["loop-key-collides"],
  "LOOP after 4 visits of a cell": ["visit-cap", /more than 4 times/],
  "LOOP after 10 visits of a cell": ["visit-cap", /more than 10 times/],
  "LOOP after 100 steps": ["step-cap", /than (about )?100 moves/],
  "LOOP after 10000 steps": ["step-cap", /than about 10,000 moves/],
  "recursion overflows at 1,000 moves": ["recursion-limit", /after (about )?1,000 moves/],
  "the map's buffer is 64 a side": ["map-overflow", /than 64 cells/],
};

for (const [name, [id, size]] of Object.entries(NAMED)) {
  Deno.test(`identify() finds ${id} when ${name}`, async () => {
    const program = flawedProgram(FLAWS[name]);
    const { mistake, example, sentences } = await reportFor((input) => {
      const { outcome, moves } = referenceWalk(input);
      assert.ok(isLegal(input) && outcome !== "stuck" && moves.length <= 12_000, input);
      return program(input);
    });
    assert.equal(mistake?.id, id);
    assert.match(mistake.sentence, size ?? /^Your program [a-z].*\.$/);
    assert.doesNotMatch(sentences.join(" "), /^$|undefined|NaN/);
    const input = formatMap(example.map);
    assert.equal(example.actual, program(input).output);
    assert.notEqual(example.actual, referenceAnswer(input));
    if (!size && id !== "loop-key-collides") assert.ok(example.map.tiles.length <= 25, input);
  });
}

Deno.test("identify() names a loop test's mistake wherever in a move that test is", async () => {
  for (const checkAt of ["turn", "entry"]) {
    const { mistake } = await reportFor(flawedProgram(FLAWS["the loop key has no mode"], checkAt));
    assert.equal(mistake.id, "loop-key-lacks-breaker");
  }
});

Deno.test("identify() names one of two mistakes, even if it does not know the other", async () => {
  const pairs = [
    ["beer is used up", "the loop key has no priorities"],
    ["LOOP after 4 visits of a cell", "two T in one row are missed"],
    ["he never turns into an X", "only the last X stays broken"],
  ];
  for (const pair of pairs) {
    const { mistake } = await reportFor(flawedProgram(withFlaws(...pair)));
    assert.ok(pair.some((name) => NAMED[name]?.[0] === mistake.id), `${pair}: ${mistake.id}`);
  }
});

Deno.test("identify() names nothing when a mistake only resembles one that it knows", async () => {
  const lookalikes = [
    FLAWS["loop memory is cleared by the first X only"],
    FLAWS["a third pass over the start is a loop"],
    FLAWS["only the last X stays broken"],
    { isFree: (tile, s, turning) => turning && tile === "X" && s.inverted ? false : undefined },
    { say: () => "LOOP\n" },
  ];
  for (const flaw of lookalikes) {
    assert.equal((await reportFor(flawedProgram(flaw))).mistake, undefined);
  }
});

Deno.test("identify() sees through debugging on standard output", async () => {
  const say = (s) => s.moves.map((move, i) => `step ${i}\n${move}\n`).join("");
  const { mistake, checklist } = await reportFor(flawedProgram({ say }));
  assert.equal(mistake.id, "debugging-on-stdout");
  const failing = checklist.filter(({ status }) => status !== "works").map(({ rule }) => rule);
  assert.deepEqual(failing, ["Reading the map and printing moves", "Large maps and long walks"]);
});

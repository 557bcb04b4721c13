// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { diagnose } from "../../../../lib/blunder/explain/diagnose.ts";
import { solve } from "../../../../lib/blunder/mod.ts";
import { check, damaged, fc } from "../../../support/property.ts";
import { anyMap, city, plainText } from "../maps.ts";
import { referenceAnswer } from "../reference.ts";

const diagnosis = (map, output) => diagnose({ map, ending: solve(map) }, output);

Deno.test("diagnose() ignores trailing spaces, CRLF and blank lines at the end, and no more", () => {
  const map = city("@ | $");
  for (const right of ["SOUTH\nEAST", "SOUTH \t\r\nEAST\r\n\r\n \n"]) {
    assert.equal(diagnosis(map, right), undefined);
  }
  for (const wrong of ["south\neast", " SOUTH\nEAST", "SOUTH\n\nEAST", "SOUTH EAST", ""]) {
    assert.ok(diagnosis(map, wrong), wrong);
  }
});

const FINDINGS = {
  "a turn on an inverter": [
    " @ |$I ",
    "SOUTH EAST",
    1,
    /^Move 2 is WEST, but the output has EAST\. On row 2, column 2, # blocks him to the south, .*west, north, east, south \(reversed at once by the I/,
  ],
  "a turn into an X": ["@  |BX$", "SOUTH NORTH", 1, /an X is free in breaker mode, .* B of move 1/],
  "an X after a second beer": [
    "@ |B |B$|X ",
    "SOUTH SOUTH SOUTH",
    2,
    /X blocks .* off since the B of move 2/,
  ],
  "a broken X": ["$@BXW", "EAST EAST EAST EAST", 3, /broken earlier and is gone for good/],
  "the start": ["$|@|N", "SOUTH SOUTH", 1, /entering N sets his heading.*@ is a blank/],
  "a teleport": [
    "@#T|T# | #$",
    "SOUTH EAST",
    1,
    /Move 1 entered a T, which put him on row 1, column 3/,
  ],
  "an output that stops early": ["@ | $", "SOUTH", 1, /Move 2 is EAST, but the output ends there/],
  "an output that goes on": ["@$", "EAST EAST", 1, /ends after move 1.*enters the booth/],
  "debugging on standard output": [
    "@$",
    "x=\x1b[1m EAST",
    0,
    /has "x=\\u001b\[1m".*standard error/,
  ],
  "a false loop": ["I@|$X", "LOOP", 3, /reaches the booth after.*but the priorities differ/],
  "a false loop with no return": [
    "$@",
    "LOOP",
    0,
    /never enters a cell twice, so .* a wrong move/,
  ],
  "moves before LOOP": [
    "$ | @",
    "NORTH SOUTH LOOP",
    0,
    /single line LOOP.*moves 1 to 2 repeat for ever/,
  ],
  "an arrival that only a wrong teleport gives": [
    " @ |TT$",
    "SOUTH EAST",
    2,
    /ends after 2 moves, as if .* Move 2 entered a T, which put him on row 2, column 1/,
  ],
  "a wrong move on a loop": ["$ | @", "NORTH WEST", 1, /its move 2 is WEST where he goes SOUTH/],
  "moves where he is stuck": ["@#$", "EAST", 0, /stuck on row 1, column 1/],
};

for (const [name, [rows, output, move, pattern]] of Object.entries(FINDINGS)) {
  Deno.test(`diagnose() explains ${name}`, () => {
    const found = diagnosis(city(rows), output.replaceAll(" ", "\n"));
    assert.match(`${found.finding} ${found.rule}`, pattern);
    assert.equal(found.move, move);
  });
}

Deno.test("diagnose() finds the first differing line of any output, in plain words", () => {
  const cases = anyMap.chain((map) => {
    const answer = referenceAnswer(plainText(map));
    const outputs = fc.oneof(
      damaged(fc.constant(answer)),
      fc.constantFrom("LOOP", "SOUTH\nEAST", ""),
    );
    return fc.tuple(fc.constant(map), fc.constant(answer), outputs);
  });
  check([cases], ([map, answer, output]) => {
    const lines = (text) => text.trimEnd().split("\n").map((line) => line.trimEnd());
    const [wanted, given] = [lines(answer), lines(output)];
    const line = [...wanted, undefined].findIndex((each, i) => each !== given[i]) + 1;
    const found = diagnosis(map, output);
    assert.equal(found?.line ?? 0, line);
    if (found) assert.doesNotMatch(found.finding + found.rule, /undefined|NaN|\p{Cc}/u);
  }, 1000);
});

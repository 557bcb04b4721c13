// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { answerText, streamJson } from "../../../../lib/blunder/walk/answer.ts";
import { lapsMap } from "../../../../lib/blunder/judge/cases/laps.ts";
import { explain, formatMap, parseMap, solve } from "../../../../lib/blunder/mod.ts";
import { InputError } from "../../../../lib/input_error.ts";
import { check } from "../../../support/property.ts";
import { anyMap, city, plainText } from "../maps.ts";
import { referenceAnswer, referenceWalk } from "../reference.ts";

function walk(map) {
  const { outcome, moves } = solve(map);
  return `${[...moves].map((name) => name[0]).join("")} ${outcome}`.trim();
}

function jsonOf(map) {
  const decoder = new TextDecoder();
  return JSON.parse(Array.from(streamJson(map), (piece) => decoder.decode(piece)).join(""));
}

const WALKS = {
  "starts south": ["@ |  |$ ", "SS booth"],
  "takes @ for a blank afterwards": ["$|@|N", "SNN booth"],
  "stops on the booth with open road ahead": ["@|$| ", "S booth"],
  "stops on any of several booths": ["@ $|#$ ", "EE booth"],
  "turns at # and at X": ["@ X|#$ ", "ES booth"],
  "searches from south, not from his heading": ["   |@ #|#$ ", "ES booth"],
  "takes north before west": [" $| @", "N booth"],
  "takes west last": ["$@", "W booth"],
  "follows each arrow": ["@SW| $ |E N", "SSEENNWS booth"],
  "searches from south when an arrow points at a wall": ["@ |W |$ ", "SS booth"],
  "is not turned by an inverter": [" @ | I | $ ", "SS booth"],
  "reverses the priorities on the inverter's own cell": [" @ |$I ", "SW booth"],
  "takes north before east when reversed": ["$ |@ |I ", "SNN booth"],
  "restores the priorities on another inverter": ["  @|I I|$ #", "SWWS booth"],
  "breaks an X in breaker mode": ["@|B|X|X|$", "SSSS booth"],
  "leaves breaker mode on a second beer": ["@ |B |B$|X ", "SSE booth"],
  "finds the same beer there again": ["$|X|@|B|N", "SSNNS loop"],
  "turns into an X in breaker mode": ["@  |BX$", "SEE booth"],
  "never breaks a #": ["@ |B$|# ", "SE booth"],
  "finds a broken X gone after breaker mode": ["#@##|#B##|$XBW|#EXN", "SSSEENWWW booth"],
  "teleports at no extra move, with his heading": ["@#T|T# | #$", "SSS booth"],
  "teleports in breaker mode": ["@#T|B#X|T#$", "SSSS booth"],
  "teleports with reversed priorities": ["@#   |I#   |T#$T ", "SSW booth"],
  "is not teleported again on arrival": ["@TT$", "EE booth"],
  "proves a loop on the first state that repeats": ["@ $|SW |EN ", "SSENW loop"],
  "is stuck on the start": ["@#$", "stuck"],
  "is stuck between X": ["#X#|X@X|#X$", "stuck"],
  "is stuck after a teleport": ["@#T|T##|$  ", "S stuck"],
};

for (const [rule, [rows, expected]] of Object.entries(WALKS)) {
  Deno.test(`solve() ${rule}`, () => assert.equal(walk(city(rows)), expected));
}

Deno.test("solve() takes the edge of a map with no border for a wall", () => {
  assert.equal(walk(parseMap("@..\n..$")), "SEE booth");
  assert.equal(walk(parseMap("$.\nI@")), "NS loop");
});

Deno.test("solve() agrees with a plain reference on outcome, moves and cycle", () => {
  const outcomes = new Set();
  check([anyMap], (map) => {
    const expected = referenceWalk(plainText(map));
    const { length, moves, ...ending } = solve(map);
    assert.deepEqual({ ...ending, moves: [...moves] }, expected);
    assert.equal(length, expected.moves.length);
    assert.deepEqual(jsonOf(map), expected);
    assert.equal(answerText(map), referenceAnswer(plainText(map)));
    outcomes.add(ending.outcome);
  }, 3000);
  assert.equal(outcomes.size, 3);
});

Deno.test("solve() never guesses a loop from a count of steps or visits", () => {
  for (const loops of [false, true]) {
    const map = lapsMap({ columns: 60, bands: 4, detours: 3, loops });
    const expected = referenceWalk(plainText(map));
    assert.ok(expected.moves.length > 30 * map.tiles.length);
    assert.equal(expected.outcome, loops ? "loop" : "booth");
    assert.deepEqual(jsonOf(map), expected);
  }
});

Deno.test("answerText() is the same when the walk is too long to keep", () => {
  const map = lapsMap({ columns: 140, bands: 8, detours: 24 });
  const { length, moves } = solve(map);
  assert.ok(length > 4_000_000);
  const text = answerText(map);
  let at = 0;
  for (const move of moves) {
    if (!text.startsWith(move, at)) assert.fail(`The answer differs at character ${at}.`);
    at += move.length + 1;
  }
  assert.equal(at, text.length);
});

Deno.test("solve(), explain() and formatMap() refuse what is not a valid map", () => {
  const map = city("@$");
  const bad = [
    undefined,
    "@$",
    { ...map, rows: 2 },
    { ...map, rows: 1.5, columns: 8 },
    { ...map, tiles: map.tiles.replace("@", " ") },
    { ...map, tiles: map.tiles.replace("#", "?") },
    { ...map, tiles: map.tiles.replace("#", "T") },
  ];
  for (const use of [solve, explain, formatMap]) {
    for (const each of bad) assert.throws(() => use(each), InputError);
  }
});

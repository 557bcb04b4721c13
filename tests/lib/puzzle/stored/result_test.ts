// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { formatResult, parseResult } from "../../../../lib/puzzle/stored/result.ts";
import { check, checkParserIsTotal, fc } from "../../../support/property.ts";
import { setups } from "../fixtures.ts";

const results = fc.tuple(setups, fc.nat(), fc.nat(), fc.nat(), fc.nat())
  .map(([setup, moves, par, seconds, hints]) => ({
    setup,
    moves,
    par,
    seconds,
    hints,
  }));

Deno.test("parseResult() opens a result of version 1", () => {
  const text =
    "puzzle?moves=40&par=36&seconds=95&hints=1&best=38&v=1&seed=7&grid=4x4&picture=reef&turns=on";
  const setup = { picture: "reef", rows: 4, columns: 4, turns: true, seed: 7 };
  assert.deepEqual(parseResult(text), {
    setup: { ...setup, eitherWay: false, groups: false },
    moves: 40,
    par: 36,
    seconds: 95,
    hints: 1,
  });
});

Deno.test("parseResult() returns what formatResult() was given", () => {
  check([results], (result) => assert.deepEqual(parseResult(formatResult(result)), result));
});

Deno.test("parseResult() gives a value or an InputError for any text", () => {
  checkParserIsTotal(parseResult, results.map(formatResult));
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import {
  formatRoute,
  parseRoute,
  repeatingPart,
  STEPS,
} from "../../../../lib/survivor/scenario/route.ts";
import { check, checkParserIsTotal, fc } from "../../../support/property.ts";
import { routes } from "../samples.ts";

Deno.test("parseRoute() reads a route however it is spaced or cased", () => {
  for (const text of ["S2 E .2", "s2e..", " S 2,\tE, .2\n", "SSE\u00a0.02"]) {
    assert.deepEqual(parseRoute(text), [..."SSE.."]);
  }
});

Deno.test("parseRoute() names what it cannot read, and where", () => {
  assert.throws(() => parseRoute("S4 X"), /"X" at character 4\. Use N, E, S, W/);
  assert.throws(() => parseRoute("4S"), /"4" at character 1/);
  assert.throws(() => parseRoute("west"), /"t" at character 4/);
  assert.throws(() => parseRoute("E1,000"), /"0" at character 4/);
  assert.throws(() => parseRoute("N0"), /A count is 1 or more/);
  assert.throws(() => parseRoute(" "), /empty/);
  assert.throws(() => parseRoute(7), /must be text/);
});

Deno.test("parseRoute() stops just past 100,000 steps", () => {
  assert.equal(parseRoute("N99999 E").length, 100_000);
  for (const text of ["N100000 E", `N${"9".repeat(400)}`]) {
    assert.throws(() => parseRoute(text), /100,000 steps at most/);
  }
});

Deno.test("parseRoute() returns what formatRoute() wrote", () => {
  assert.equal(formatRoute([..."SSSSE.."]), "S4 E .2");
  check([fc.array(fc.constantFrom(...STEPS), { minLength: 1, size: "medium" })], (steps) => {
    assert.deepEqual(parseRoute(formatRoute(steps)), [...steps]);
  });
});

Deno.test("parseRoute() answers any text with steps or an InputError", () => {
  checkParserIsTotal(parseRoute, routes);
});

Deno.test("repeatingPart() finds the shortest lap", () => {
  const lapOf = (text) => repeatingPart([...text]).join("");
  assert.deepEqual(["WEWEWE", "WEW", "..."].map(lapOf), ["WE", "WEW", "."]);
});

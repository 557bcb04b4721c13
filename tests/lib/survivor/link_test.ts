// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { formatLink, parseLink } from "../../../lib/link.ts";
import { formatLab, parseLab } from "../../../lib/survivor/link.ts";
import { readScenario, SCENARIOS } from "../../../lib/survivor/scenario/scenario.ts";
import { check, checkParserIsTotal, fc } from "../../support/property.ts";

const format = (lab) => formatLink({ game: "survivor", fields: formatLab(lab) });
const parse = (text) => parseLab(parseLink(text).fields);

const scenarios = fc.tuple(fc.string({ unit: "grapheme" }), fc.integer({ min: 1, max: 300 }))
  .map(([name, count]) =>
    readScenario({
      turns: count,
      species: ["stone", { name: "lion", count }, {
        name: `x${name}`,
        move: "N2.",
        attack: "rock",
      }],
    })
  );
const labs = fc.record({
  scenario: fc.oneof(fc.constantFrom(...Object.values(SCENARIOS)), scenarios),
  seed: fc.maxSafeNat(),
  game: fc.integer({ min: 1, max: 5 }),
  games: fc.option(fc.integer({ min: 1 }), { nil: undefined }),
  programs: fc.subarray([
    { name: "mine", digest: "0123456789abcdef" },
    { name: "Zoé & co", digest: undefined },
    { name: "a=b", digest: "fedcba9876543210" },
  ]),
}, { noNullPrototype: true });

Deno.test("parseLab() opens the links that users hold", () => {
  assert.deepEqual(
    parse(
      "survivor?v=1&seed=7&game=3&games=500&programs=a%2Fb&scenario=%7B%22width%22%3A9%2C%22height%22" +
        "%3A8%2C%22turns%22%3A5%2C%22species%22%3A%5B%22stone%22%5D%7D",
    ),
    {
      scenario: {
        width: 9,
        height: 8,
        turns: 5,
        species: [{ name: "stone", count: 100, move: ".", attack: { rock: 1 } }],
      },
      seed: 7,
      game: 3,
      games: 500,
      programs: [{ name: "a", digest: undefined }, { name: "b", digest: undefined }],
    },
  );
});

Deno.test("parseLab() pairs each program with its digest", () => {
  assert.deepEqual(
    parse("survivor?v=1&programs=b%2Fa&digests=%2F0123456789abcdef&scenario=wild").programs,
    [
      { name: "b", digest: undefined },
      { name: "a", digest: "0123456789abcdef" },
    ],
  );
  assert.throws(() => parse("survivor?programs=b%2Fa&digests=0123456789abcdef"), /do not fit/);
  assert.throws(() => parse("survivor?programs=a&digests=0123"), /do not fit/);
});

Deno.test("parseLab() fills in what a typed link leaves out", () => {
  const { scenario, seed } = parse("survivor?seed=5");
  assert.deepEqual([scenario, seed], [SCENARIOS.classic, 5]);
  assert.throws(() => parse("survivor?v=2&scenario=wild"), /newer release/);
  assert.throws(() => parse("survivor?sed=5"), /no "sed"\. Did you mean "seed"\?/);
});

Deno.test("parseLab() returns what formatLab() was given", () => {
  check([labs], (lab) => assert.deepEqual(parse(format(lab)), lab));
});

Deno.test("parseLab() refuses a link that is cut short anywhere", () => {
  check([labs.map(format)], (link) => {
    for (let end = "survivor?v".length; end < link.length; end++) {
      assert.throws(() => parse(link.slice(0, end)), { name: "InputError" });
    }
  }, 10);
});

Deno.test("parseLab() gives a lab or our own error for any text", () => {
  checkParserIsTotal(parse, labs.map(format));
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { InputError } from "../../../../lib/input_error.ts";
import { formatLink, parseLink } from "../../../../lib/link.ts";
import { formatPuzzleLink, parsePuzzleLink } from "../../../../lib/puzzle/stored/link.ts";
import { check, checkParserIsTotal, fc } from "../../../support/property.ts";
import { setups } from "../fixtures.ts";

const links = fc.record({ setup: setups, watch: fc.boolean() }).map((link) => ({ ...link }));
const format = (link) => formatLink({ game: "puzzle", fields: formatPuzzleLink(link) });
const parse = (text) => parsePuzzleLink(parseLink(text).fields);

Deno.test("parsePuzzleLink() opens a link of version 1", () => {
  assert.deepEqual(parse("puzzle?v=1&seed=42&grid=3x5&picture=reef&turns=off"), {
    setup: {
      picture: "reef",
      rows: 3,
      columns: 5,
      turns: false,
      seed: 42,
      eitherWay: false,
      groups: false,
    },
    watch: false,
  });
});

Deno.test("parsePuzzleLink() opens a link of version 2", () => {
  const { setup } = parse("puzzle?v=2&seed=42&grid=3x5&picture=reef&groups=on&turns=both");
  assert.deepEqual([setup.turns, setup.eitherWay, setup.groups], [true, true, true]);
});

Deno.test("parsePuzzleLink() fills in what a typed link leaves out", () => {
  assert.deepEqual(parse("puzzle?picture=Harbour").setup, {
    picture: "harbour",
    rows: 4,
    columns: 4,
    turns: true,
    seed: 1,
    eitherWay: false,
    groups: false,
  });
  assert.equal(parse("puzzle?grid=5x5").setup.groups, false);
  assert.equal(parse("puzzle?grid=2x13").setup.groups, true);
  assert.equal(parse("puzzle"), undefined);
});

Deno.test("parsePuzzleLink() returns what formatPuzzleLink() was given", () => {
  check([links], (link) => assert.deepEqual(parse(format(link)), link));
});

Deno.test("parsePuzzleLink() refuses a link cut short anywhere", () => {
  check([links], (link) => {
    const text = format(link);
    for (let end = "puzzle?v".length; end < text.length; end++) {
      assert.throws(() => parse(text.slice(0, end)), InputError);
    }
  }, 10);
});

Deno.test("parsePuzzleLink() names what is wrong", () => {
  assert.throws(() => parse("puzzle?picture=reff"), /Did you mean "reef"/);
  assert.throws(() => parse("puzzle?sed=1"), /Did you mean "seed"/);
  assert.throws(() => parse("puzzle?grid=21x20"), /at most 400/);
  assert.throws(() => parse("puzzle?grid=200x200"), /at most 400/);
  assert.throws(() => parse("puzzle?grid=4"), /grid must be ROWSxCOLUMNS/);
  assert.throws(() => parse("puzzle?v=3&shape=hex"), /newer/);
});

Deno.test("parsePuzzleLink() gives a value or an InputError for any text", () => {
  checkParserIsTotal(parse, links.map(format));
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { formatLink, formatLinkWord, GAMES, parseLink, parsePastedLink } from "../../lib/link.ts";
import { check, checkParserIsTotal, fc } from "../support/property.ts";

const links = fc.record({
  game: fc.constantFrom(...GAMES),
  fields: fc.dictionary(fc.string({ minLength: 1 }), fc.string({ unit: "binary" }), {
    noNullPrototype: true,
  }),
}, { noNullPrototype: true });

Deno.test("parseLink() reads a fragment or the address of any copy of the viewer", () => {
  for (const start of ["", "#", "file:///C:/a%20b/index.html#", " https://example.org/?x=1#"]) {
    assert.deepEqual(parseLink(`${start}survivor?scenario=wild&seed=7\n`), {
      game: "survivor",
      fields: { scenario: "wild", seed: "7" },
    });
  }
  assert.deepEqual(parseLink("https://example.org/games/"), { game: undefined, fields: {} });
});

Deno.test("parseLink() names what is wrong", () => {
  assert.throws(() => parseLink("blundr"), /Did you mean "blunder"\?/);
  assert.throws(() => parseLink("blunder?map=%E0%"), /damaged at "map=%E0%"/);
  assert.throws(() => parseLink("blunder?ma"), /damaged at "ma"/);
});

Deno.test("parseLink() returns what formatLink() was given", () => {
  check([links], (link) => assert.deepEqual(parseLink(formatLink(link)), link));
});

Deno.test("formatLink() writes nothing that markup or quotes would act on", () => {
  check([links], (link) => assert.match(formatLink(link), /^[\w.%?&=-]*$/));
});

Deno.test("formatLinkWord() needs no quoting in any shell, and reads back", () => {
  check([links], (link) => {
    assert.match(formatLinkWord(link), /^[\w.+/=-]*$/);
    assert.deepEqual(parseLink(formatLinkWord(link)), link);
  });
});

Deno.test("parsePastedLink() takes a printed command, and refuses what is no link", () => {
  const link = { game: "survivor", fields: { seed: "7", game: "2" } };
  for (
    const text of [
      "  gridgames viewer survivor/seed=7/game=2\n",
      "Watch it:\n  gridgames viewer 'survivor?seed=7&game=2'",
      '$ deno run -A cli.ts viewer "survivor?seed=7&game=2"',
    ]
  ) assert.deepEqual(parsePastedLink(text), link);
  for (const text of ["https://example.org/", "see #", " "]) {
    assert.throws(() => parsePastedLink(text), /is not a link to a game/);
  }
});

Deno.test("formatLink() survives half of a character, as left by cutting text short", () => {
  assert.equal(formatLink({ game: "puzzle", fields: { a: "\ud83d" } }), "puzzle?a=%EF%BF%BD");
});

Deno.test("parseLink() gives a link or our own error for any text", () => {
  checkParserIsTotal(parseLink, links.map(formatLink));
});

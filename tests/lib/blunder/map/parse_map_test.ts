// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { formatMap, parseMap } from "../../../../lib/blunder/mod.ts";
import { InputError } from "../../../../lib/input_error.ts";
import { check, checkParserIsTotal } from "../../../support/property.ts";
import { anyMap } from "../maps.ts";

const ROWS = ["######", "#@ TX#", "# B$T#", "######"];
const CLEAN = `4 6\n${ROWS.join("\n")}\n`;
const MAP = { rows: 4, columns: 6, tiles: ROWS.join("") };
const inRows = (blank) => `4 6\n${ROWS.join("\n").replaceAll(" ", blank)}\n`;

const SAVED = {
  "a clean map": CLEAN,
  "no header": ROWS.join("\n"),
  "a title": `Test 3: beer, by @me\n\n${CLEAN}`,
  "a title made of tiles": `# Test\n######\n${CLEAN}`,
  "blank lines around it": `\n \t\n4 6\n\n${ROWS.join("\n")}\n\n  \n`,
  "CRLF": CLEAN.replaceAll("\n", "\r\n"),
  "CR": CLEAN.replaceAll("\n", "\r"),
  "a byte order mark": `\ufeff${CLEAN}`,
  "no final newline": CLEAN.trimEnd(),
  "an indent of spaces": CLEAN.replace(/^/gm, "    "),
  "an indent of tabs that misses the first row": ROWS.join("\n\t"),
  "an indent of no-break spaces": CLEAN.replace(/^/gm, "\u00a0\u00a0"),
  "spaces after some rows": CLEAN.replace(/[XT]#$/gm, "$&   "),
  "a tab in the header": CLEAN.replace(" ", "\t"),
  "lower case": CLEAN.toLowerCase(),
  "dots": inRows("."),
  "no-break spaces": CLEAN.replaceAll(" ", "\u00a0"),
  "a Markdown fence": `\`\`\`\n${CLEAN}\`\`\`\n`,
  "a named fence and no header": `~~~text\r\n${ROWS.join("\r\n")}\r\n~~~`,
  "only the closing fence": `${CLEAN}\`\`\``,
  "a post with the map and its answer in fences": `This fails:\n\`\`\`\n${
    ROWS.join("\n")
  }\n\`\`\`\nI get\n\`\`\`\nLOOP\n\`\`\``,
  "all of these": `\ufeffMap\r\n\r\n${inRows(".").toLowerCase().replace(/.+/g, "  $& \r")}`,
};

for (const [form, text] of Object.entries(SAVED)) {
  Deno.test(`parseMap() reads ${form}`, () => assert.deepEqual(parseMap(text), MAP));
}

Deno.test("parseMap() takes spaces for cells on a map with no full border", () => {
  assert.deepEqual(parseMap("  @\n $ \n"), { rows: 2, columns: 3, tiles: "  @ $ " });
  assert.deepEqual(parseMap("\n   \n@ $\n\n"), { rows: 2, columns: 3, tiles: "   @ $" });
  assert.deepEqual(parseMap("2 3\n@ $\n   \n \n"), { rows: 2, columns: 3, tiles: "@ $   " });
});

const REFUSED = {
  "an unknown character": ["4 6\n######\n#@ ?$#", /^line 3, column 4: "\?" is not a tile\. Use #/],
  "one in an indented map": ["\t####\n\t#@$|\n\t####", /^line 2, column 5: "\|" is not a tile/],
  "a tab in a row": ["####\n#@\t$#\n####", /^line 2, column 3: .*not a tab/],
  "a letter that only looks like a tile": ["@ſ$", /column 2: "ſ" \(U\+017F\) is not a tile/],
  "an escape, and spells it out": ["@\x1b[2J$", /column 2: "\\u001b" is not a tile/],
  "text that was not UTF-8": ["\ufffd\ufffd@\0$\0", /^line 1, column 1: .*UTF-8/],
  "a title with no header": [`My map\n${ROWS.join("\n")}`, /^line 1, column 1: .*A title needs/],
  "an unknown character in a fence": ["```\n####\n#@?#\n```", /^line 3, column 3: "\?" is not/],
  "a second map in a fence": [`~~~\n${CLEAN}~~~\n~~~\n${CLEAN}~~~`, /^line 9, .*holds one map/],
  "a second map": [`${CLEAN}\n${CLEAN}`, /^line 7, column 1: .*holds one map/],
  "a second map under one with no header": [`${ROWS.join("\n")}\n${CLEAN}`, /^line 5, column 1/],
  "a short row": [
    "#####\n#@$#\n#####",
    /^line 2, column 5: This row has 4 cells, not 5\. [^.]*\.$/,
  ],
  "a long first row": ["#####\n#@$#\n####", /^line 1, column 5: This row has 5 cells, not 4/],
  "rows whose spaces were stripped": ["@\n  $", /^line 2, column 2: .*write "\." for each blank/],
  "a gap between rows": ["####\n\n#@$#\n####", /^line 2, column 1: There is a blank line/],
  "a header with other rows": [`5 6\n${ROWS.join("\n")}`, /^line 1, column 1: .*5 rows.*"4 6"/],
  "a header the wrong way round": [`Map\n 6 4\n${ROWS.join("\n")}`, /^line 2, column 2: .*"4 6"/],
  "no start": ["# $#", /^line 1, column 1: The map has no "@"/],
  "a second start": [
    "####\n#@$#\n# @#\n####".replace(/^/gm, " "),
    /^line 3, column 4: .*second "@"/,
  ],
  "no booth": ["1 4\n#@ #", /^line 2, column 1: The map has no "\$"/],
  "one teleporter": ["@$t", /^line 1, column 3: This "T" has no partner/],
  "three teleporters": ["@TT\n$.T", /^line 2, column 3: This is a third "T"/],
  "an empty text": [" \n", /no map here/],
  "a header alone": ["4 6\n", /no map here/],
  "what is not text": [undefined, /as text/],
  "a header just past the limit": ["4097 4\n@$", /^line 1, column 1: .*4,096 cells a side/],
  "a row just past the limit": ["@$".padEnd(4097, "."), /^line 1, column 4097: .*4,096/],
  "one row too many": [`@\n$${"\n.".repeat(4095)}`, /^line 4097, column 1: .*4,096/],
  "a million lines": ["#\n".repeat(1_000_000), /4,096 cells a side/],
};

for (const [fault, [text, message]] of Object.entries(REFUSED)) {
  Deno.test(`parseMap() refuses ${fault}`, () => {
    assert.throws(() => parseMap(text), { constructor: InputError, message });
  });
}

Deno.test("parseMap() takes a map at the limit", () => {
  assert.equal(parseMap("@$".padEnd(4096, ".")).columns, 4096);
  assert.equal(parseMap(`@\n$${"\n.".repeat(4094)}`).rows, 4096);
});

Deno.test("formatMap() writes the puzzle's own format", () => assert.equal(formatMap(MAP), CLEAN));

Deno.test("formatMap() keeps blanks around a border from being dropped", () => {
  const map = parseMap("......\n.####.\n.#@$#.\n.####.");
  assert.deepEqual(parseMap(formatMap(map)), map);
});

Deno.test("parseMap() returns what formatMap() was given", () => {
  check([anyMap], (map) => assert.deepEqual(parseMap(formatMap(map)), map), 1000);
});

Deno.test("parseMap() answers any text with a map or an InputError", () => {
  checkParserIsTotal((text) => formatMap(parseMap(text)), anyMap.map(formatMap));
});

Deno.test("parseMap() names what stands around a map, and never reads it as a row", () => {
  const map = "####\n#@ #\n# $#\n####\n";
  const refusals = [
    [`Test\n${map}`, /line 1, column 1: This looks like a title/],
    [`4x4\n${map}`, /Write the header on one line/],
    [`4 4\n${map}\nSOUTH\nEAST\n`, /line 7, column 1: There is text after the map's 4 rows/],
    [map.replaceAll("\n", "\n\n"), /line 2, column 1: There is a blank line/],
    [JSON.stringify([{ testIn: map }]), /looks like JSON/],
  ];
  for (const [text, message] of refusals) assert.throws(() => parseMap(text), message);
});

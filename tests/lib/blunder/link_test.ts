// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { formatView, parseView } from "../../../lib/blunder/link.ts";
import { InputError } from "../../../lib/input_error.ts";
import { formatLink, parseLink } from "../../../lib/link.ts";
import { check, checkParserIsTotal, fc } from "../../support/property.ts";
import { anyMap, city } from "./maps.ts";

const format = (view) => formatLink(formatView(view));
const parse = (text) => parseView(parseLink(text).fields);
const anyView = fc.record({ map: anyMap, move: fc.maxSafeNat() }, {
  requiredKeys: ["map"],
  noNullPrototype: true,
});

Deno.test("parseView() opens a link of the first release", () => {
  const view = { map: city("@  SENW|XIBTT$#"), move: 3 };
  const link = "blunder?move=3&map=1.4x9.h10a_2SENWh2XIBT2zh11";
  assert.deepEqual(parse(link), view);
  assert.equal(format(view), link);
});

Deno.test("parseView() returns what formatView() was given", () => {
  check([anyView], (view) => assert.deepEqual(parse(format(view)), view));
});

Deno.test("parseView() refuses a link that is cut off anywhere", () => {
  check([anyView], (view) => {
    const link = format(view);
    for (let end = "blunder?m".length; end < link.length; end++) {
      assert.throws(() => parse(link.slice(0, end)), InputError);
    }
  }, 40);
});

Deno.test("parseView() refuses a newer format, and a size past the limit", () => {
  assert.throws(() => parseView({ map: "2.1x2.az" }), /newer release/);
  assert.throws(() => parseView({ map: "1.1x4097.az_4095" }), /4,096/);
  assert.throws(() => parseView({ map: "1.1x2.a99999999999999z" }), /damaged/);
});

Deno.test("parseView() answers any text with a view or an InputError", () => {
  checkParserIsTotal(parse, anyView.map(format));
});

Deno.test("parseView() refuses a mistyped field", () => {
  assert.throws(() => parseView({ mvoe: "1", map: "1.4x4.h5_2h2azh5" }), /Did you mean "move"\?/);
});

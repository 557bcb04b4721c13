// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { outcomeOf } from "../../../../lib/input_error.ts";
import { parseJson } from "../../../../lib/survivor/scenario/json.ts";
import { check, checkParserIsTotal, damaged, fc } from "../../../support/property.ts";

Deno.test("parseJson() agrees with JSON.parse(), but for repeated keys and odd spaces", () => {
  check([fc.oneof(fc.json(), damaged(fc.json()))], (text) => {
    const ours = outcomeOf(() => parseJson(text));
    if (/given twice/.test(ours?.message) || /[^\S \t\r\n]/.test(text)) return;
    if (ours instanceof Error) assert.throws(() => JSON.parse(text));
    else assert.deepEqual(ours, JSON.parse(text));
  }, 3000);
  checkParserIsTotal(parseJson, fc.json());
});

Deno.test("parseJson() places each usual slip, and says how to mend it", () => {
  const slips = [
    ['{\n  "a": [1,\n  ]\n}', /line 3, column 3: .*Remove the comma/],
    ['{"a": 1,}', /line 1, column 9: .*Remove the comma/],
    ['{\r\n// note\r\n"a": 1}', /line 2, column 1: .*no comments/],
    ["{'a': 1}", /column 2: .*straight double quotes/],
    ['{"a": “b”}', /column 7: .*straight double quotes/],
    ["{a: 1}", /column 2: JSON needs a key in double quotes here, not "a"/],
    ['["a" "b"]', /column 6: JSON needs "," or a closing bracket/],
    ['{"a": "b}', /column 7: .*quotes and backslashes/],
    ['{"a": [1, 2\n', /line 1, column 12: .*cut off/],
    ['{"a": 1, "A": 2}', /column 10: "A" is given twice/],
    ['\ufffd\ufffd{\0"\0', /Save the file as UTF-8/],
    ["\n", /empty/],
  ];
  for (const [text, message] of slips) assert.throws(() => parseJson(text), message);
});

Deno.test("parseJson() copes with a megabyte of brackets or escapes", () => {
  assert.throws(() => parseJson("[".repeat(2 ** 20)), /cut off/);
  assert.equal(parseJson(`"${"\\n".repeat(2 ** 19)}"`).length, 2 ** 19);
});

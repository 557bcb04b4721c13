// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { languageOf } from "../../../../viewer/blunder/code/language.ts";
import { STARTERS } from "../../../../viewer/blunder/code/starters.ts";

Deno.test("languageOf() knows each starter", () => {
  for (const [language, code] of Object.entries(STARTERS)) assert.equal(languageOf(code), language);
});

Deno.test("languageOf() knows short and misleading code", () => {
  const known = [
    ["python", "while True: pass"],
    ["python", "print(input())"],
    ["python", "import sys\nx = 1;\nread = sys.stdin.readline\n# const => let"],
    ["python", 'def f(way: str) -> None:\n    print({"S": 1}[way])'],
    ["javascript", "while (true) {}"],
    ["javascript", 'import fs from "fs"\n// def f(): True\nconsole.log(a ? b : c)'],
    ["javascript", "switch (tile) {\n  case 'X':\n    break\n}"],
    ["typescript", "function f(way: string) {}"],
    ["typescript", "const seen = new Set<string>();"],
    [undefined, "#include <iostream>\nint main() {}"],
    [undefined, "class Solution {\n  public static void main(String args[]) {}\n}"],
    [undefined, "use std::io;\nfn main() {}"],
    [undefined, "l, c = gets.split.map(&:to_i)"],
  ];
  for (const [language, code] of known) assert.equal(languageOf(code), language, code);
});

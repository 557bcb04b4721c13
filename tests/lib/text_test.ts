// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { closest, suggest } from "../../lib/suggest.ts";
import { formatCount, listOf, plural, printable, quote, sentence } from "../../lib/text.ts";
import { parseWholeNumber } from "../../lib/whole_number.ts";

Deno.test("printable() spells out what would drive a terminal, and keeps other text", () => {
  assert.equal(
    printable("\x1b[2J\x9b\r\u202eloup é 狼"),
    "\\u001b[2J\\u009b\\u000d\\u202eloup é 狼",
  );
});

Deno.test("quote() cuts long text short", () => {
  assert.equal(quote("abcdef", 3), '"abc…"');
});

Deno.test("sentence() ends words once", () => {
  assert.deepEqual(["Oops", "Oops.", "Why?"].map(sentence), ["Oops.", "Oops.", "Why?"]);
});

Deno.test("counts and lists read as English", () => {
  assert.deepEqual([999, 1000, 2083168].map(formatCount), ["999", "1,000", "2,083,168"]);
  assert.deepEqual([plural(1, "move"), plural(0, "move")], ["1 move", "0 moves"]);
  assert.deepEqual([listOf(["a"], "or"), listOf(["a", "b", "c"], "or")], ["a", "a, b or c"]);
});

Deno.test("closest() finds slips and beginnings, but not strangers", () => {
  const choices = ["lion", "bear", "sweeper-wolf"];
  assert.equal(closest("LOIN", choices), "lion");
  assert.equal(closest("sweeper", choices), "sweeper-wolf");
  assert.deepEqual(
    ["--cols", "-o"].map((flag) => closest(flag, ["--count", "--columns", "--out"])),
    ["--columns", "--out"],
  );
  assert.equal(closest("fox", choices), undefined);
  assert.equal(suggest("fox", choices), "Use lion, bear or sweeper-wolf.");
});

Deno.test("parseWholeNumber() reads thousands, and refuses what it would have to guess", () => {
  const read = (text) =>
    parseWholeNumber(text, { name: "N", min: 1, max: Number.MAX_SAFE_INTEGER });
  assert.deepEqual([" 12 ", "1,000", "1_000_000"].map(read), [12, 1000, 1_000_000]);
  for (const text of ["", "0", "-1", "1.5", "1,5", "0x10", "12abc", "9007199254740992"]) {
    assert.throws(() => read(text), /N must be a whole number from 1 to 9,007,199,254,740,991/);
  }
});

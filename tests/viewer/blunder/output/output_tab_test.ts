// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { lapsMap } from "../../../../lib/blunder/judge/cases/laps.ts";
import { formatMap, solve } from "../../../../lib/blunder/mod.ts";
import { answerText } from "../../../../lib/blunder/walk/answer.ts";
import { formatCount } from "../../../../lib/text.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import {
  BEER,
  linkTo,
  mapText,
  outputText,
  paste,
  pasteAtCaret,
  PLAIN,
  shown,
  STILL,
  timeline,
} from "../debugger.ts";

const test = browserTests();

test("a pasted output jumps to its first wrong move", async ({ page, open }) => {
  await open(linkTo(BEER));
  await choose(page, "Your output");
  const box = outputText(page);
  await box.fill("SOUTH\nSOUTH\nEAST\nEAST\nEAST\n");
  await shown(page, "Move 5 is NORTH, but the output has EAST.");
  await shown(page, "Move 4 of 6");
  await assertAccessible(page);
  await box.fill("<img src=x>");
  await shown(page, 'the output has "<img src=x>"');
  await box.fill(answerText(BEER));
  await shown(page, "That is the right answer");
});

test("a long walk is scrubbed, and its output is checked in a worker", async ({ page, open }) => {
  const map = lapsMap({ columns: 60, bands: 5, detours: 13 }), { length } = solve(map);
  await open("blunder");
  await paste(mapText(page), formatMap(map));
  await shown(page, `Booth after ${formatCount(length)} moves`);
  await choose(page, "Your output");
  const lines = answerText(map).split("\n").with(200_000, "LOOP");
  await paste(outputText(page), lines.join("\n"));
  await shown(page, `Move 200,000 of ${formatCount(length)}`);
  await timeline(page).press("End");
  await shown(page, "reaches the booth");
});

test("a second paste replaces the first", async ({ page, open }) => {
  await open(linkTo(BEER));
  await choose(page, "Your output");
  await pasteAtCaret(outputText(page), "LOOP\n");
  await pasteAtCaret(outputText(page), answerText(BEER));
  await shown(page, "That is the right answer");
}, STILL);

test(
  "an output is checked only against its own map, after a reload too",
  async ({ page, open }) => {
    await open(linkTo(BEER));
    await choose(page, "Your output");
    await outputText(page).fill(answerText(BEER));
    await open(linkTo(PLAIN));
    await page.reload();
    await shown(page, "This output was pasted for another map.");
    assert.equal(await page.getByRole("alert").count(), 0);
    await button(page, "Open its map").click();
    await shown(page, "That is the right answer");
    await page.goBack();
    await button(page, "Check it on this map").click();
    await shown(page, "Move 5 is EAST, but the output has NORTH.");
  },
  STILL,
);

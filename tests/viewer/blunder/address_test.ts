// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { formatMap, generateMap } from "../../../lib/blunder/mod.ts";
import { answerText } from "../../../lib/blunder/walk/answer.ts";
import { browserTests } from "../../support/browser.ts";
import { button } from "../../support/controls.ts";
import { assertMap, BEER, linkTo, mapText, paste, shown, STILL, timeline } from "./debugger.ts";

const test = browserTests();

test(
  "map, answer and link are copied, and the link opens at the same move",
  async ({ page, open }) => {
    async function copy(name) {
      await button(page, `Copy ${name}`).click();
      await page.getByText(new RegExp(`${name} copied`, "i")).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    }
    await open(linkTo(BEER));
    await timeline(page).fill("4");
    assert.equal(await copy("map"), formatMap(BEER));
    assert.equal(await copy("answer"), answerText(BEER));
    for (const move of [4, 0, 6]) {
      await timeline(page).fill(String(move));
      await shown(page, `Move ${move} of 6`);
      assert.equal((await copy("link")).split("#")[1], linkTo(BEER, move));
    }
  },
  { ...STILL, permissions: ["clipboard-read", "clipboard-write"] },
);

test(
  "a link never destroys what was typed, and a damaged one gives a message",
  async ({ page, open }) => {
    await open("blunder");
    await mapText(page).fill("unfinished");
    await open(linkTo(BEER).slice(0, -3));
    await page.getByRole("alert").getByText("damaged or cut off").waitFor();
    await assertMap(page, "unfinished");
    await open(linkTo(BEER));
    await assertMap(page, BEER);
    await page.reload();
    await button(page, "Undo").click();
    await assertMap(page, "unfinished");
  },
  STILL,
);

test("the paused move outlasts a reload and another game", async ({ page, open }) => {
  await open(linkTo(BEER, 1));
  await button(page, "Step forward").click();
  await page.reload();
  await shown(page, "Move 2 of 6");
  await page.getByRole("link", { name: "Puzzle" }).click();
  await page.getByRole("link", { name: "Blunder" }).click();
  await shown(page, "Move 2 of 6");
});

test("so does that of a map that is too large for a link", async ({ page, open }) => {
  await open("blunder");
  await paste(mapText(page), formatMap(generateMap({ seed: 1, rows: 501, columns: 501 })));
  await page.waitForURL(/#blunder$/);
  await timeline(page).fill("9");
  await page.reload();
  await shown(page, /^Move 9 of/);
});

test("opening the link in the address again returns to what it shows", async ({ page, open }) => {
  async function openAgain() {
    await button(page, "Open a link").click();
    await page.getByRole("dialog").getByRole("textbox").fill(`#${linkTo(BEER, 3)}`);
    await button(page, "Open").click();
    await assertMap(page, BEER);
    await shown(page, "Move 3 of 6");
  }
  await open(linkTo(BEER, 3));
  await mapText(page).fill("unfinished");
  await openAgain();
  await button(page, "Step forward").click();
  await openAgain();
});

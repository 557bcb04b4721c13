// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { boardFrom } from "../../../lib/puzzle/fixtures.ts";
import { browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import { bringHome, enter, mouse, openBoard, readCells, removeGame, victory } from "../player.ts";

const test = browserTests();

const countSaves = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")).length);

test("a won game is dealt again only when the player asks", async ({ page, open }) => {
  await open("puzzle?grid=2x2");
  const dealt = await readCells(page);
  await bringHome(page, await mouse(page));
  await victory(page).waitFor();
  await page.getByRole("link", { name: "Survivor" }).click();
  await page.getByRole("link", { name: "Puzzle" }).click();
  await page.getByText("You have won that game.").waitFor();
  await page.goBack();
  await page.goBack();
  await page.getByText("You have won that game.").waitFor();
  assert.equal(await countSaves(page), 0);
  await enter(page, "Play it again");
  assert.deepEqual(await readCells(page), dealt);
});

test("Remove names its game and passes the focus on, and Back does not undo it", async ({ page, open }) => {
  await open("puzzle?picture=reef");
  await (await mouse(page)).swap(0, 1);
  await button(page, "Quit").click();
  await page.getByRole("button", { name: "Remove Reef, 4 × 4, 1 move" }).waitFor();
  await removeGame(page);
  await button(page, "Play").and(page.locator(":focus")).waitFor();
  await page.goBack();
  await page.getByText("You have removed that game.").waitFor();
  assert.equal(await countSaves(page), 0);
});

test("deals with no move do not pile up, and come after real games", async ({ page, open }) => {
  await open("puzzle?picture=reef");
  await (await mouse(page)).swap(0, 1);
  for (let deal = 0; deal < 3; deal++) {
    await page.keyboard.press("Escape");
    await enter(page);
  }
  await page.keyboard.press("Escape");
  await button(page, "Resume").waitFor();
  const games = page.getByRole("region", { name: "Unfinished games" }).getByRole("heading");
  assert.deepEqual(await games.allInnerTexts(), ["Reef", "Balloons"]);
});

test("the best time and the best score are kept apart, from wins without hints", async ({ page }) => {
  async function win({ elapsed, hints = 0, wasted = 0 }) {
    await openBoard(page, boardFrom("1 0 / 2 3"), { groups: false, elapsed, hints });
    const hands = await mouse(page);
    for (let move = 0; move < wasted; move++) await hands.swap(2, 3);
    await hands.swap(0, 1);
    return page.getByText("Your best").innerText();
  }
  assert.match(await win({ elapsed: 600_000, wasted: 2 }), /10:\d\d, 2 moves over par$/);
  assert.match(await win({ elapsed: 0, hints: 1 }), /10:\d\d, 2 moves over par$/);
  assert.match(await win({ elapsed: 1_200_000 }), /10:\d\d, right on par$/);
  await page.getByRole("heading", { name: "A new best" }).waitFor();
});

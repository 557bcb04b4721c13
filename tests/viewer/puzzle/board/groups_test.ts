// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { boardFrom } from "../../../lib/puzzle/fixtures.ts";
import { browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import {
  centres,
  enter,
  figure,
  fingers,
  mouse,
  openBoard,
  PHONE,
  readBoard,
  readCells,
  victory,
} from "../player.ts";

const test = browserTests();

/** Only pieces 0 and 1 are joined. */
const PAIR = boardFrom("8 6 4 / 2 7 5 / 0 1 3");
const PAIR_HOME = "0 1 4 / 2 7 5 / 8 6 3";

const assertBoard = async (page, text) =>
  assert.deepEqual(await readCells(page), boardFrom(text).cells);

test("a join is counted, spoken and heard, and its seam goes", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
  });
  await openBoard(page, PAIR);
  async function isSeamOpen() {
    const { width, height, data } = await readBoard(page);
    const at = Math.round(height * 5 / 6) * width + Math.round(width * 2 / 3);
    return [-2, -1, 0, 1].some((step) => data[(at + step) * 4 + 3] === 0);
  }
  assert.deepEqual([await figure(page, "Joins"), await isSeamOpen()], ["1 of 12", true]);
  await (await mouse(page)).swap(3, 8);
  assert.deepEqual([await figure(page, "Joins"), await isSeamOpen()], ["2 of 12", false]);
  assert.match(await page.locator("[aria-live]").innerText(), /Joins: 2 of 12/);
  assert.ok(await page.evaluate(() => notes) > 0);

  await button(page, "Help").click();
  await page.getByLabel("Sound").uncheck();
  await page.reload();
  await enter(page, "Resume");
  for (const name of ["Undo", "Redo"]) await button(page, name).click();
  assert.equal(await page.evaluate(() => notes), 0);
}, { reducedMotion: "reduce", viewport: { width: 600, height: 400 } });

test("the mouse moves a group as one move, which is saved and undone", async ({ page }) => {
  await openBoard(page, PAIR);
  await (await mouse(page)).swap(7, 1);
  await assertBoard(page, PAIR_HOME);
  await page.reload();
  await enter(page, "Resume");
  assert.equal(await figure(page, "Moves"), "1");
  await page.keyboard.press("z");
  assert.deepEqual(await readCells(page), PAIR.cells);
});

test("a drop shows first, and one that does not fit is refused", async ({ page }) => {
  await openBoard(page, PAIR);
  const at = await centres(page);
  await page.mouse.move(...at[6]);
  await page.mouse.down();
  await page.mouse.move(...at[1]);
  await page.locator(".puzzle-mark.landing").waitFor();
  await page.mouse.move(...at[2]);
  await page.locator(".puzzle-mark.misfit").waitFor();
  await page.mouse.up();
  await page.getByText("The group does not fit there.").waitFor();
  assert.deepEqual([await readCells(page), await figure(page, "Moves")], [PAIR.cells, "0"]);
});

test("Shift, or switching groups off, takes one piece alone", async ({ page }) => {
  await openBoard(page, PAIR);
  await (await mouse(page, { alone: true })).swap(7, 1);
  await assertBoard(page, "8 1 4 / 2 7 5 / 0 6 3");
  await button(page, "Undo").click();
  await button(page, "Groups").click();
  await (await mouse(page)).swap(6, 0);
  await assertBoard(page, "0 6 4 / 2 7 5 / 8 1 3");
});

test("the keyboard carries a group, and turns it in hand", async ({ page }) => {
  await openBoard(page, PAIR);
  for (const key of ["PageDown", "Space", "PageUp", "r", "Space"]) await page.keyboard.press(key);
  await assertBoard(page, "0' 6 4 / 1' 7 5 / 8 2 3");
  assert.equal(await figure(page, "Moves"), "1");
});

test("a finger drags a group, taps to turn it, and holds to take one piece", async ({ page }) => {
  await page.clock.install();
  await openBoard(page, PAIR);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const at = await centres(page), touch = await fingers(page);
  async function drag(from, to, { holdMs = 0 } = {}) {
    await touch("touchStart", at[from]);
    await page.clock.runFor(holdMs);
    await touch("touchMove", at[to]);
    await touch("touchEnd");
  }
  await drag(6, 0);
  await assertBoard(page, PAIR_HOME);
  await page.touchscreen.tap(...at[0]);
  await assertBoard(page, "0' 2 4 / 1' 7 5 / 8 6 3");
  await drag(3, 8, { holdMs: 600 });
  await assertBoard(page, "0' 2 4 / 3 7 5 / 8 6 1'");
}, PHONE);

test("a picture that is whole but upside down is turned as one, as the hint says", async ({ page }) => {
  await openBoard(page, boardFrom("5'' 4'' 3'' / 2'' 1'' 0''"));
  await page.getByText("The picture is whole. Turn it upright.").waitFor();
  await button(page, "Hint").click();
  await page.getByText(/the group of 6 .* twice/).waitFor();
  await (await mouse(page)).turn(1);
  await victory(page).waitFor();
});

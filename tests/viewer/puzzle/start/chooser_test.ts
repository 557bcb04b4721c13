// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import { mouse, PHONE } from "../player.ts";

const test = browserTests();

async function chooseGrid(page, rows, columns) {
  await page.getByLabel("Rows").fill(String(rows));
  await page.getByLabel("Columns").fill(String(columns));
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: `cut ${rows} × ${columns}` }).waitFor();
}

const rules = (page) =>
  Promise.all(["Turn pieces", "Move groups"].map((label) => page.getByLabel(label).isChecked()));

test("rows and then columns give that grid, though the rows alone would be too many", async ({ page, open }) => {
  await open("puzzle");
  await chooseGrid(page, 20, 20);
  await chooseGrid(page, 25, 16);
  await chooseGrid(page, 2, 200);
});

test("turns and groups follow the size until the player chooses", async ({ page, open }) => {
  await open("puzzle");
  for (const [side, expected] of [[5, [true, false]], [6, [true, true]], [7, [false, true]]]) {
    await chooseGrid(page, side, side);
    assert.deepEqual(await rules(page), expected);
  }
  await page.getByLabel("Turn pieces").check();
  await page.getByLabel("Move groups").uncheck();
  await page.reload();
  await chooseGrid(page, 10, 10);
  assert.deepEqual(await rules(page), [true, false]);
});

test("a phone shows the cut, its controls and Play together", async ({ page, open }) => {
  await open("puzzle");
  for (
    const part of [
      page.getByRole("img", { name: "cut" }),
      page.getByRole("slider"),
      button(page, "Play"),
    ]
  ) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= 640);
  }
}, PHONE);

test(
  "the second click of a double click on Resume does nothing to the game",
  async ({ page, open, context }) => {
    await open("puzzle?seed=1");
    await (await mouse(page)).swap(0, 1);
    await button(page, "Quit").click();
    const { x, y } = await button(page, "Resume").boundingBox();
    const device = await context.newCDPSession(page), start = Date.now() / 1000;
    async function click(clickCount) {
      const event = {
        x: x + 9,
        y: y + 9,
        button: "left",
        clickCount,
        timestamp: start + clickCount / 5,
      };
      for (const type of ["mousePressed", "mouseReleased"]) {
        await device.send("Input.dispatchMouseEvent", { type, ...event });
      }
    }
    await click(1);
    await page.getByRole("grid").waitFor();
    await click(2);
    assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 0);
    await click(3);
    assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 1);
  },
  { viewport: { width: 600, height: 900 } },
);

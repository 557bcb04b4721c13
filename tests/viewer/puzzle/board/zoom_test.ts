// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import { centres, figure, fingers, mouse, openBoard, PHONE, readCells } from "../player.ts";

const test = browserTests();

const boardBox = (page) => page.getByRole("grid").boundingBox();
const untilBoard = (page, holds) =>
  page.waitForFunction(`(${holds})(document.querySelector("[role=grid]").getBoundingClientRect())`);

test("the wheel and the keys zoom, and a click still finds its piece", async ({ page, open }) => {
  await open("puzzle?grid=10x10&groups=off");
  const dealt = await readCells(page), whole = await boardBox(page);
  await page.mouse.move(...(await centres(page))[44]);
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
  await untilBoard(page, ({ width }) => width > 1400);
  await (await mouse(page)).swap(44, 55);
  assert.deepEqual(await readCells(page), dealt.with(44, dealt[55]).with(55, dealt[44]));
  await page.keyboard.press("0");
  assert.deepEqual(await boardBox(page), whole);
});

test("a held piece pans the board from the window's edge", async ({ page, open }) => {
  await open("puzzle?grid=10x10&groups=off");
  const dealt = await readCells(page), window = await page.locator(".puzzle-window").boundingBox();
  for (let press = 0; press < 2; press++) await page.keyboard.press("+");
  await page.mouse.click(...(await centres(page))[44]);
  await page.mouse.move(window.x + 5, window.y + 5);
  await untilBoard(page, ({ x, y }) => x > 15 && y > 71);
  await page.mouse.click(window.x + 5, window.y + 5);
  assert.deepEqual((await readCells(page))[0], dealt[44]);
});

test("a pinch zooms the board, not the page, and moves no piece", async ({ page, open }) => {
  await open("puzzle?grid=20x20");
  await page.getByRole("grid").waitFor();
  const touch = await fingers(page);
  await touch("touchStart", [150, 250]);
  await touch("touchMove", [130, 250]);
  await touch("touchStart", [130, 250], [210, 250]);
  await touch("touchMove", [50, 250], [290, 250]);
  await touch("touchEnd");
  await untilBoard(page, ({ width }) => width > 900);
  assert.deepEqual([await page.evaluate(() => visualViewport.scale), await figure(page, "Moves")], [
    1,
    "0",
  ]);
}, PHONE);

test("a piece that a tap picked up stays in hand through a pinch", async ({ page, open }) => {
  await open("puzzle?grid=4x4&turns=off");
  await page.touchscreen.tap(...(await centres(page))[0]);
  const touch = await fingers(page);
  await touch("touchStart", [130, 250], [210, 250]);
  await touch("touchMove", [90, 250], [250, 250]);
  await touch("touchEnd");
  assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 1);
  assert.equal(await figure(page, "Moves"), "0");
}, PHONE);

test("all of a long game fits a phone, with its figures apart", async ({ page }) => {
  await openBoard(page, deal({ rows: 20, columns: 20 }, { seed: 1 }), { elapsed: 9_847_000 });
  const boxes = await page.locator("main :is(button, dd, canvas)").evaluateAll((all) =>
    all.map((element) => ({ tag: element.tagName, ...element.getBoundingClientRect().toJSON() }))
  );
  assert.deepEqual(boxes.filter(({ right, bottom }) => right > 360 || bottom > 640), []);
  boxes.filter(({ tag }) => tag === "DD").reduce((before, box) => {
    assert.ok(box.left >= before.right + 6 || box.top >= before.bottom);
    return box;
  });
  assert.ok((await boardBox(page)).width >= 340);
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 640);
}, PHONE);

test("full screen gives the board the header's room, until the game is left", async ({ page, open }) => {
  await open("puzzle?seed=1");
  await button(page, "Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await page.getByRole("banner").waitFor({ state: "hidden" });
  await button(page, "Quit").click();
  await page.waitForFunction(() => !document.fullscreenElement);
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { boardFrom } from "../../../lib/puzzle/fixtures.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import {
  bringHome,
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

const held = (page) => page.getByRole("gridcell", { selected: true }).count();

test("the default game is won by mouse, and ends after a delay", async ({ page, open }) => {
  await page.clock.install();
  await open("puzzle");
  await enter(page);
  assert.equal((await readCells(page)).length, 16);
  const moves = String(await bringHome(page, await mouse(page)));
  await victory(page).waitFor();
  assert.deepEqual([await figure(page, "Joins"), await figure(page, "Moves")], ["24 of 24", moves]);
  await page.clock.fastForward(4000);
  assert.ok(await victory(page).isVisible());
  await page.clock.fastForward(5000);
  await button(page, "Play").waitFor();
  assert.equal(await figure(page, "Moves"), moves);
  assert.equal(await button(page, "Resume").count(), 0);
});

test(
  "a game is won by touch, and the page stays still under a drag",
  async ({ page, open }) => {
    await open("puzzle?grid=3x3&seed=3");
    const at = await centres(page), touch = await fingers(page);
    await bringHome(page, {
      turn: (cell) => page.touchscreen.tap(...at[cell]),
      async swap(from, to) {
        await touch("touchStart", at[from]);
        await touch("touchMove", at[from].map((value) => value - 30));
        await touch("touchMove", at[to]);
        assert.equal(await page.evaluate(() => scrollY), 0);
        await touch("touchEnd");
      },
    });
    await victory(page).waitFor();
  },
  PHONE,
);

test("a game is won by keyboard, and each move is announced", async ({ page, open }) => {
  await open("puzzle?grid=3x3&seed=4");
  await page.getByRole("grid").waitFor();
  const spoken = page.locator("[aria-live]");
  let cursor = 0;
  async function pressAt(cell, key) {
    for (; cursor % 3 < cell % 3; cursor++) await page.keyboard.press("ArrowRight");
    for (; cursor % 3 > cell % 3; cursor--) await page.keyboard.press("ArrowLeft");
    for (; cursor < cell; cursor += 3) await page.keyboard.press("ArrowDown");
    for (; cursor > cell; cursor -= 3) await page.keyboard.press("ArrowUp");
    await page.keyboard.press(key);
  }
  await bringHome(page, {
    turn: (cell) => pressAt(cell, "r"),
    async swap(from, to) {
      await pressAt(from, "Space");
      assert.match(await spoken.innerText(), new RegExp(`Picked up piece ${to + 1}`));
      await pressAt(to, "Space");
      assert.match(await spoken.innerText(), /Swapped: row \d, column \d has piece|Solved/);
    },
  });
  await victory(page).waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Play").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("gridcell").nth(15).waitFor();
});

test("a piece in hand follows the pointer, turns, and can be put back", async ({ page, open }) => {
  await open("puzzle?seed=1");
  const dealt = await readCells(page), at = await centres(page);
  await page.mouse.click(...at[0]);
  await page.mouse.move(500, 450);
  const { x, y, width, height } = await page.locator(".puzzle-held").boundingBox();
  assert.ok(Math.hypot(x + width / 2 - 500, y + height / 2 - 450) < 2);

  await page.mouse.click(...at[9], { button: "right" });
  await page.keyboard.press("Escape");
  const turned = dealt.with(0, { ...dealt[0], turns: (dealt[0].turns + 1) % 4 });
  assert.deepEqual([await readCells(page), await held(page)], [turned, 0]);

  await page.mouse.click(...at[5]);
  assert.equal(await held(page), 1);
  await page.mouse.click(4, 400);
  assert.deepEqual([await readCells(page), await held(page)], [turned, 0]);
  await page.keyboard.press("Escape");
  await button(page, "Resume").waitFor();
});

test("a drag swaps, and undo and redo restore the very pixels", async ({ page, open }) => {
  await open("puzzle?seed=1");
  const dealt = await readCells(page), at = await centres(page);
  const look = async () => Buffer.from((await readBoard(page)).data);
  const before = await look();
  await page.mouse.move(...at[2]);
  await page.mouse.down();
  await page.mouse.move(...at[13], { steps: 3 });
  await page.mouse.up();
  assert.deepEqual(await readCells(page), dealt.with(2, dealt[13]).with(13, dealt[2]));
  const after = await look();
  assert.ok(!after.equals(before));
  await button(page, "Undo").click();
  assert.ok((await look()).equals(before));
  await page.keyboard.press("Control+Shift+Z");
  assert.ok((await look()).equals(after));
  assert.equal(await figure(page, "Moves"), "1");
}, { reducedMotion: "reduce", viewport: { width: 600, height: 400 } });

test("R turns the piece under the pointer or, off the board, under the cursor", async ({ page, open }) => {
  await open("puzzle?seed=1");
  const dealt = await readCells(page), at = await centres(page);
  await page.mouse.click(...at[0], { button: "right" });
  await page.mouse.move(...at[6]);
  await page.keyboard.press("r");
  await page.keyboard.press("ArrowDown");
  await page.mouse.move(5, 5);
  await page.keyboard.press("r");
  const changed = (await readCells(page)).flatMap(({ turns }, cell) =>
    turns === dealt[cell].turns ? [] : cell
  );
  assert.deepEqual(changed, [0, 6, 10]);
});

test("with turns off, a right click does nothing and two taps swap", async ({ page, open }) => {
  await open("puzzle");
  await page.getByLabel("Turn pieces").uncheck();
  await enter(page);
  const dealt = await readCells(page), at = await centres(page);
  assert.ok(dealt.every(({ turns }) => turns === 0));
  await (await mouse(page)).turn(3);
  for (const cell of [0, 1]) await page.touchscreen.tap(...at[cell]);
  assert.deepEqual(await readCells(page), dealt.with(0, dealt[1]).with(1, dealt[0]));
}, { hasTouch: true });

test("hints lead to the win, and a peek changes nothing", async ({ page, open }) => {
  await open("puzzle?grid=2x2&seed=2");
  const hands = await mouse(page), par = Number(await figure(page, "Par"));
  await button(page, "Enlarge the picture").click();
  await page.getByRole("img", { name: "The whole picture" }).waitFor();
  await page.keyboard.press("Escape");
  for (let move = 0; move < par; move++) {
    if (await button(page, "Hint").count()) await page.keyboard.press("h");
    const words = await page.getByRole("status").getByText(/the piece at/).innerText();
    const cells = [...words.matchAll(/row (\d), column (\d)/g)].map(([, row, column]) =>
      (row - 1) * 2 + (column - 1)
    );
    await (cells.length === 2 ? hands.swap(...cells) : hands.turn(...cells));
  }
  await page.getByText(/Right on par, with \d hints/).waitFor();
});

test("a hint that is on show can be made for the player", async ({ page }) => {
  await openBoard(page, boardFrom("1 0' / 2 3"), { groups: false });
  for (const name of ["Hint", "Do it", "Do it"]) await button(page, name).click();
  await page.getByText("Right on par, with 1 hint.").waitFor();
});

test("the timer pauses while the page is hidden", async ({ page, open }) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.clock.install();
  await open("puzzle?seed=1");
  await page.getByRole("timer").waitFor();
  await page.clock.fastForward("01:00");
  await setHidden(true);
  await page.clock.fastForward("30:00");
  await setHidden(false);
  await page.clock.fastForward("01:00");
  assert.match(await page.getByRole("timer").innerText(), /^2:\d\d$/);
});

test("a piece turns left by key or button in one move, and par counts on that", async ({ page }) => {
  await openBoard(page, boardFrom("0' 1' / 2 3"), { groups: false });
  assert.equal(await figure(page, "Par"), "2");
  await page.keyboard.press("Shift+R");
  await page.keyboard.press("ArrowRight");
  await button(page, "Turn left").click();
  await page.getByText("Right on par.", { exact: true }).waitFor();
});

test("Undo keeps the focus when nothing is left to undo", async ({ page, open }) => {
  await open("puzzle?seed=1");
  await (await mouse(page)).swap(0, 1);
  await button(page, "Undo").press("Enter");
  assert.equal(await figure(page, "Moves"), "0");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Undo");
});

test("a link shows no start screen on its way to the board", async ({ page, open }) => {
  await page.addInitScript(() =>
    new MutationObserver(() => globalThis.sawStart ||= !!document.querySelector(".puzzle-start"))
      .observe(document, { childList: true, subtree: true })
  );
  await open("puzzle?picture=reef");
  await page.getByRole("grid").waitFor();
  assert.equal(await page.evaluate(() => sawStart), false);
});

test("Play another deals the same picture and size anew", async ({ page }) => {
  await openBoard(page, boardFrom("1 0 2 / 3 4 5"), { groups: false });
  await (await mouse(page)).swap(0, 1);
  await button(page, "Play another").click();
  await button(page, "Hint").waitFor();
  assert.match(page.url(), /seed=\d\d+&grid=2x3&picture=reef&groups=off&turns=both$/);
  assert.equal(await figure(page, "Moves"), "0");
});

test("a shared link deals the same board, and Back leaves it", async ({ page, open }) => {
  await open("puzzle");
  await page.getByRole("radio", { name: "Reef" }).check();
  await page.getByRole("slider").fill("1");
  await enter(page);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const [, seed] = /#puzzle\?v=2&seed=(\d+)&grid=3x3&picture=reef&groups=off&turns=both$/.exec(
    link,
  );
  assert.deepEqual(await readCells(page), deal({ rows: 3, columns: 3 }, { seed: +seed }).cells);
  await page.goBack();
  await button(page, "Resume").waitFor();
}, { permissions: ["clipboard-read", "clipboard-write"] });

test("a damaged link or too many rows gets a message, and play is still on offer", async ({ page, open }) => {
  await open("puzzle?v=1&seed=12");
  await page.getByRole("alert").getByText("cut short").waitFor();
  await page.getByLabel("Rows").fill("201");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("from 2 to 200").waitFor();
  await enter(page);
  assert.equal((await readCells(page)).length, 16);
});

for (const [name, options] of [["a desktop", {}], ["a dark phone", PHONE]]) {
  test(`every screen of the puzzle is accessible on ${name}`, async ({ page, open }) => {
    await open("puzzle?grid=2x2&seed=1");
    await (await mouse(page)).turn(0);
    await button(page, "Hint").click();
    await assertAccessible(page);
    await button(page, "Share").click();
    await assertAccessible(page);
    await button(page, "Close").click();
    await button(page, "Help").click();
    await assertAccessible(page);
    await button(page, "Watch it solve").click();
    await page.getByText("Restored").waitFor();
    await assertAccessible(page);
    await open("puzzle?grid=2x2&seed=2");
    await bringHome(page, await mouse(page));
    await button(page, "Stay").click();
    await assertAccessible(page);
    await button(page, "Done").click();
    await button(page, "Resume").waitFor();
    await assertAccessible(page);
  }, { ...options, reducedMotion: "reduce" });
}

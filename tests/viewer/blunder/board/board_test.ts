// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { generateMap } from "../../../../lib/blunder/mod.ts";
import { city } from "../../../lib/blunder/maps.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import {
  assertMap,
  board,
  cellAt,
  linkTo,
  PHONE,
  picture,
  PLAIN,
  shown,
  STILL,
  touch,
} from "../debugger.ts";

const test = browserTests();

test(
  "a stroke of the mouse changes text and walk, and is one step of undo",
  async ({ page, open }) => {
    await open(linkTo(PLAIN));
    await choose(page, "Wall");
    await page.mouse.move(...await cellAt(page, PLAIN, [2, 1]));
    await page.mouse.down();
    await page.mouse.move(...await cellAt(page, PLAIN, [2, 4]));
    await shown(page, "LOOP: a cycle of 6 moves");
    await page.mouse.up();
    await page.mouse.click(...await cellAt(page, PLAIN, [2, 4]), { button: "right" });
    await assertMap(page, city("@   |### |   $"));

    await page.keyboard.press("Control+z");
    await assertMap(page, city("@   |####|   $"));
    await button(page, "Undo").click();
    await assertMap(page, PLAIN);
    await button(page, "Redo").click();
    await assertMap(page, city("@   |####|   $"));
  },
  STILL,
);

test("a finger paints, and the page stays still under it", async ({ page, open }) => {
  await open(linkTo(PLAIN));
  await page.getByRole("radio", { name: "Beer" }).tap();
  const cells = [await cellAt(page, PLAIN, [3, 2]), await cellAt(page, PLAIN, [1, 2])];
  const scrolled = await page.evaluate(() => scrollY);
  await touch(page, cells.map((cell) => [cell]));
  await assertMap(page, city("@B  | B  | B $"));
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await assertAccessible(page);
}, PHONE);

test(
  "with a brush picked, two fingers move a zoomed map and paint nothing",
  async ({ page, open }) => {
    const map = generateMap({ seed: 3, rows: 30, columns: 30 });
    await open(linkTo(map));
    await page.getByRole("radio", { name: "Beer" }).tap();
    const [x, y] = await cellAt(page, map, [15, 15]);
    await button(page, "Zoom in").tap();
    await shown(page, "Two fingers move the map");
    const before = await picture(page);
    await touch(page, [[[x, y]], [[x, y], [x + 40, y]], [[x, y - 30], [x + 40, y - 30]]]);
    await assertMap(page, map);
    assert.notEqual(await picture(page), before);
    assert.ok(await button(page, "Redo").isDisabled());
  },
  PHONE,
);

test("on a phone, Play and the whole hint are on the first screen", async ({ page, open }) => {
  await open(linkTo(generateMap({ seed: 3, rows: 30, columns: 30 })));
  const { y, height } = await button(page, "Play").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, `Play ends at ${y + height} px.`);
  const hint = page.getByText("Pick a tile to paint");
  assert.ok(await hint.evaluate((it) => it.scrollWidth <= it.clientWidth));
}, PHONE);

test("a lone teleporter is blamed by its cell", async ({ page, open }) => {
  await open(linkTo(PLAIN));
  await choose(page, "Teleporter");
  await page.mouse.click(...await cellAt(page, PLAIN, [2, 3]));
  await shown(page, 'On row 2, column 3: This "T" has no partner.');
}, STILL);

test("the keyboard paints and resizes", async ({ page, open }) => {
  await open(linkTo(PLAIN));
  await choose(page, "Inverter");
  await board(page).focus();
  for (const key of ["ArrowRight", "x", "ArrowDown", "Space", "ArrowRight", "b", "Delete"]) {
    await page.keyboard.press(key);
  }
  await page.getByLabel("Columns", { exact: true }).fill("7");
  await page.keyboard.press("Enter");
  await assertMap(page, city("@X   | I   |   $ "));
}, STILL);

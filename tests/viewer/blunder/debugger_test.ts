// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { answerText } from "../../../lib/blunder/walk/answer.ts";
import { GALLERY } from "../../../lib/blunder/map/gallery.ts";
import { lapsMap } from "../../../lib/blunder/judge/cases/laps.ts";
import { formatMap, generateMap, solve } from "../../../lib/blunder/mod.ts";
import { formatCount } from "../../../lib/text.ts";
import { city } from "../../lib/blunder/maps.ts";
import { assertAccessible, browserTests } from "../../support/browser.ts";
import { button, choose } from "../../support/controls.ts";
import { board, cellAt, linkTo, mapText, paste, shown, timeline } from "./debugger.ts";

const test = browserTests();

const STILL = { reducedMotion: "reduce" };
const PLAIN = city("@   |    |   $");
const BEER = city("@ $ |B   |XXBX");

async function assertMap(page, map) {
  const text = typeof map === "string" ? map : formatMap(map);
  await page.waitForFunction((text) => document.querySelector("textarea").value === text, text, {
    timeout: 5000,
  }).catch(() => {});
  assert.equal(await mapText(page).inputValue(), text);
}

test("the debugger opens on a walk that is already playing", async ({ page, open }) => {
  await open("blunder");
  await shown(page, /^Move [1-9]\d* of \d+/);
  await button(page, "Pause").click();
  await button(page, "Back to the start").click();
  await button(page, "Step forward").click();
  await shown(page, "Last move, 1: SOUTH starts heading south");
});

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

test("a finger paints, and the page stays still under it", async ({ page, open, context }) => {
  await open(linkTo(PLAIN));
  await page.getByRole("radio", { name: "Beer" }).tap();
  const touch = await context.newCDPSession(page);
  const cells = [await cellAt(page, PLAIN, [3, 2]), await cellAt(page, PLAIN, [1, 2])];
  const scrolled = await page.evaluate(() => scrollY);
  for (const [type, at] of [["touchStart", cells[0]], ["touchMove", cells[1]], ["touchEnd"]]) {
    const touchPoints = at ? [{ x: at[0], y: at[1] }] : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await assertMap(page, city("@B  | B  | B $"));
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  await assertAccessible(page);
}, { ...STILL, hasTouch: true, viewport: { width: 360, height: 700 } });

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

test(
  "an invalid map shows its cause, and outlasts a reload and another game",
  async ({ page, open }) => {
    const typed = "my map\n3 5\n#####\n#@?$#\n#####";
    await open("blunder");
    await mapText(page).fill(typed);
    await page.getByRole("alert").getByText('line 4, column 3: "?" is not a tile').waitFor();
    await assertAccessible(page);
    await page.reload();
    await page.getByRole("link", { name: "Survivor" }).click();
    await page.getByRole("link", { name: "Blunder" }).click();
    await assertMap(page, typed);
    await button(page, "Show me").click();
    await page.keyboard.type("e");
    await shown(page, "Booth after 2 moves");
    await assertMap(page, typed.replace("?", "e"));
  },
  { ...STILL, colorScheme: "dark" },
);

test("a map is typed key by key, and a pasted map replaces it", async ({ page, open, context }) => {
  const typed = "4 4\n####\n#@ #\n# $#\n####";
  await open("blunder");
  await mapText(page).press("Control+a");
  await page.keyboard.type(typed, { delay: 20 });
  await assertMap(page, typed);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), formatMap(BEER));
  await page.keyboard.press("Control+v");
  await assertMap(page, BEER);
}, STILL);

test(
  "half-edited text outlasts a reload, whatever another tab opens",
  async ({ page, open, context }) => {
    await open(linkTo(PLAIN));
    await mapText(page).fill("#@?$#");
    const tab = await context.newPage();
    await tab.goto(page.url().replace(/#.*/, `#${linkTo(BEER)}`));
    await assertMap(tab, BEER);
    await page.reload();
    await assertMap(page, "#@?$#");
  },
  STILL,
);

test("scrubbing back puts broken walls back", async ({ page, open }) => {
  const picture = () => board(page).locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await open(linkTo(BEER, 1));
  await shown(page, "Move 1 of 6");
  const before = await picture();
  await timeline(page).fill("3");
  await shown(page, "Last move, 3: EAST blocked by #: east is the first free; breaks the X");
  assert.notEqual(await picture(), before);
  await timeline(page).fill("1");
  await shown(page, "Move 1 of 6");
  assert.equal(await picture(), before);

  await page.mouse.click(...await cellAt(page, BEER, [2, 3]));
  await shown(page, "Move 5 of 6");
});

test("a pasted output jumps to its first wrong move", async ({ page, open }) => {
  await open(linkTo(BEER));
  await choose(page, "Your output");
  const box = page.getByLabel("paste what it prints");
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
  await paste(page.getByLabel("paste what it prints"), lines.join("\n"));
  await shown(page, `Move 200,000 of ${formatCount(length)}`);
  await timeline(page).press("End");
  await shown(page, "reaches the booth");
});

test(
  "a walk of billions of moves can be stopped, and a shorter one finishes",
  async ({ page, open }) => {
    await open("blunder");
    await paste(mapText(page), formatMap(lapsMap({ columns: 900, bands: 80, detours: 240 })));
    await shown(page, /moves so far/);
    await button(page, "Stop").click();
    await button(page, "Start again").waitFor();
    const map = lapsMap({ columns: 160, bands: 10, detours: 30 });
    await paste(mapText(page), formatMap(map));
    await shown(page, `Booth after ${formatCount(solve(map).length)} moves`);
  },
  STILL,
);

test("gallery and generator open maps, and Back returns", async ({ page, open }) => {
  await open(linkTo(PLAIN));
  await page.getByRole("button", { name: /^Loop/ }).click();
  await assertMap(page, GALLERY.at(-1).map);
  await button(page, "Cycle").click();
  await shown(page, "Move 1 of 7");

  await choose(page, "Generate");
  await page.getByLabel("Seed").fill("7");
  await page.keyboard.press("Enter");
  await choose(page, "Map");
  await assertMap(page, generateMap({ seed: 7 }));
  await page.goBack();
  await assertMap(page, GALLERY.at(-1).map);
  await page.goBack();
  await assertMap(page, PLAIN);
}, STILL);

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
    assert.equal((await copy("link")).split("#")[1], linkTo(BEER, 4));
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

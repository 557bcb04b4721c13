// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { lapsMap } from "../../../../lib/blunder/judge/cases/laps.ts";
import { GALLERY } from "../../../../lib/blunder/map/gallery.ts";
import { formatMap, solve } from "../../../../lib/blunder/mod.ts";
import { formatCount } from "../../../../lib/text.ts";
import { browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import {
  BEER,
  cellAt,
  linkTo,
  mapText,
  paste,
  picture,
  shown,
  STILL,
  timeline,
} from "../debugger.ts";

const test = browserTests();

test("the debugger opens on a walk that is already playing", async ({ page, open }) => {
  await open("blunder");
  await shown(page, /^Move [1-9]\d* of \d+/);
  await button(page, "Pause").click();
  await button(page, "Back to the start").click();
  await button(page, "Step forward").click();
  await shown(page, "Last move, 1: SOUTH starts heading south");
});

test("scrubbing back puts broken walls back", async ({ page, open }) => {
  await open(linkTo(BEER, 1));
  await shown(page, "Move 1 of 6");
  const before = await picture(page);
  await timeline(page).fill("3");
  await shown(page, "Last move, 3: EAST blocked by #: east is the first free; breaks the X");
  assert.notEqual(await picture(page), before);
  await timeline(page).fill("1");
  await shown(page, "Move 1 of 6");
  assert.equal(await picture(page), before);

  await page.mouse.click(...await cellAt(page, BEER, [2, 3]));
  await shown(page, "Move 5 of 6");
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

test(
  "a loop's proof shows at every move, and Cycle leads to the repeat",
  async ({ page, open }) => {
    await open(linkTo(GALLERY.at(-1).map, 0));
    await shown(page, "After move 7 he is exactly as he was after move 1");
    await button(page, "Cycle").click();
    await shown(page, "Move 7 of 7");
    await button(page, "Go to move 1").click();
    await shown(page, "Move 1 of 7");
  },
  STILL,
);

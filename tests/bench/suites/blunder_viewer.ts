// @ts-nocheck: tests carry no types.
// Blunder's debugger in Chromium.

import { answerText } from "../../../lib/blunder/walk/answer.ts";
import { lapsMap } from "../../../lib/blunder/judge/cases/laps.ts";
import { formatMap, generateMap } from "../../../lib/blunder/mod.ts";
import { choose } from "../../support/controls.ts";
import { board, mapText, preparePaste, shown } from "../../viewer/blunder/debugger.ts";
import { reportBlocking, visit, withBrowser } from "../browser.ts";
import { report } from "../measure.ts";

const LAPS = lapsMap({ columns: 100, bands: 8, detours: 23 });

/** Frames a second while the timeline jumps to another place on every frame. */
function scrubRate(page) {
  return page.evaluate(async () => {
    const slider = document.querySelector("[aria-label=Timeline]"), frames = 120;
    const start = performance.now();
    for (let i = 0; i < frames; i++) {
      slider.value = Math.floor(slider.max * (i * 0.618 % 1));
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
    return frames * 1000 / (performance.now() - start);
  });
}

async function benchMap(page, name, map) {
  await reportBlocking(page, `${name}, paste`, await preparePaste(mapText(page), formatMap(map)));
  await shown(page, "Booth after");
  report(`${name}, scrubbing`, await scrubRate(page), { unit: " frames/s", atLeast: 55 });
  await board(page).focus();
  await reportBlocking(page, `${name}, paint`, async () => {
    for (const key of ["ArrowRight", "i", "Control+z"]) await page.keyboard.press(key);
  });
}

export default () =>
  withBrowser(async (browser) => {
    const page = await visit(browser, "blunder");
    await benchMap(
      page,
      "1,000 by 1,000",
      generateMap({ seed: 1, rows: 1000, columns: 1000, outcome: "booth" }),
    );
    await benchMap(page, "laps", LAPS);
    await choose(page, "Your output");
    const paste = await preparePaste(page.getByLabel("paste what it prints"), answerText(LAPS));
    await reportBlocking(page, "laps, check 2 million lines", async () => {
      await paste();
      await shown(page, "That is the right answer");
    });
  });

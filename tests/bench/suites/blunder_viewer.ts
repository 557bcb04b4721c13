// @ts-nocheck: tests carry no types.
// Blunder's debugger in Chromium.

import { answerText } from "../../../lib/blunder/walk/answer.ts";
import { lapsMap } from "../../../lib/blunder/judge/cases/laps.ts";
import { formatMap, generateMap } from "../../../lib/blunder/mod.ts";
import { choose } from "../../support/controls.ts";
import { editor, example, JAVASCRIPT } from "../../viewer/blunder/code/solutions.ts";
import { board, mapText, outputText, preparePaste, shown } from "../../viewer/blunder/debugger.ts";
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

/** Seconds from a press of Judge to a pass. */
async function judgingTime(page, code) {
  await editor(page).fill(code);
  return page.evaluate(async () => {
    const start = performance.now();
    document.querySelector(".blunder-judge button").click();
    await new Promise(requestAnimationFrame);
    return (await globalThis.shown(".blunder-code .notice.success") - start) / 1000;
  });
}

async function benchJudge(browser) {
  const page = await visit(browser, "blunder");
  await choose(page, "Your code");
  const runs = [
    ["JavaScript", JAVASCRIPT, 1],
    ["Python, from cold", example("solution.py"), 8],
    ["Python, once loaded", example("solution.py"), 3],
  ];
  for (const [name, code, atMost] of runs) {
    report(`a right solution passes: ${name}`, await judgingTime(page, code), {
      unit: " s",
      atMost,
    });
  }
  await page.close();
}

export default () =>
  withBrowser(async (browser) => {
    await benchJudge(browser);
    const page = await visit(browser, "blunder");
    await benchMap(
      page,
      "1,000 by 1,000",
      generateMap({ seed: 1, rows: 1000, columns: 1000, outcome: "booth" }),
    );
    await benchMap(page, "laps", LAPS);
    await choose(page, "Your output");
    const paste = await preparePaste(outputText(page), answerText(LAPS));
    await reportBlocking(page, "laps, check 2 million lines", async () => {
      await paste();
      await shown(page, "That is the right answer");
    });
  });

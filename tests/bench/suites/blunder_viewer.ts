// @ts-nocheck: tests carry no types.
// Blunder's debugger in Chromium.

import { answerText } from "../../../lib/blunder/answer.ts";
import { lapsMap } from "../../../lib/blunder/judge/laps.ts";
import { formatMap, generateMap } from "../../../lib/blunder/mod.ts";
import { launchBrowser, VIEWER } from "../../support/browser.ts";
import { board, choose, mapText, preparePaste, shown } from "../../viewer/blunder/debugger.ts";
import { median, report } from "../measure.ts";

const LAPS = lapsMap({ columns: 100, bands: 8, detours: 23 });

/** A fresh visit, which notes when the board is first there and how long each long task takes. */
async function visit(browser) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(() => {
    globalThis.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
      .observe({ type: "longtask" });
    globalThis.usable = (async () => {
      while (!document.querySelector("[role=application]")) {
        await new Promise(requestAnimationFrame);
      }
      await new Promise(requestAnimationFrame);
      return performance.now();
    })();
  });
  await page.goto(`${VIEWER}#blunder`);
  return page;
}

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

/** Reports the longest task during `action`. Chromium tells only of those over 50 ms. */
async function reportBlocking(page, label, action) {
  await page.waitForTimeout(100);
  await page.evaluate(() => tasks.length = 0);
  await action();
  await page.waitForTimeout(300);
  const longest = await page.evaluate(() => Math.max(0, ...tasks));
  report(`${label}: longest block over 50 ms`, longest, { unit: " ms", atMost: 100 });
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

export default async function () {
  const browser = await launchBrowser();
  try {
    const openings = [];
    for (let i = 0; i < 5; i++) {
      const page = await visit(browser);
      openings.push(await page.evaluate(() => usable));
      await page.close();
    }
    report("usable after opening", median(openings), { unit: " ms", atMost: 300 });

    const page = await visit(browser);
    await benchMap(
      page,
      "1,000 by 1,000",
      generateMap(1, { rows: 1000, columns: 1000, outcome: "booth" }),
    );
    await benchMap(page, "laps", LAPS);
    await choose(page, "Your output");
    const paste = await preparePaste(page.getByLabel("paste what it prints"), answerText(LAPS));
    await reportBlocking(page, "laps, check 2 million lines", async () => {
      await paste();
      await shown(page, "That is the right answer");
    });
  } finally {
    await browser.close();
  }
}

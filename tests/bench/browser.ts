// @ts-nocheck: tests carry no types.
import { launchBrowser, VIEWER } from "../support/browser.ts";
import { report } from "./measure.ts";

/** Runs a suite's `body` with a Chromium, and closes it. */
export async function withBrowser(body) {
  const browser = await launchBrowser();
  try {
    await body(browser);
  } finally {
    await browser.close();
  }
}

/**
 * A first visit to the viewer. In the page, `longest` is the longest task so far, `shown(selector)`
 * is the time of the first frame that has an element, and `usable` is that for `ready`.
 */
export async function visit(browser, fragment, { ready = "h1", density = 1 } = {}) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: density,
  });
  await page.addInitScript((ready) => {
    globalThis.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: "longtask" });
    globalThis.shown = async (selector) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now();
    };
    globalThis.usable = shown(ready);
  }, ready);
  // Starting a tab keeps Chromium itself busy for a moment, which is no work of the viewer's.
  await page.waitForTimeout(600);
  await page.goto(`${VIEWER}#${fragment}`);
  return page;
}

/** Frames a second while `act` runs. */
export async function frameRate(page, act) {
  await page.evaluate(() => {
    const frames = globalThis.frameTimes = [];
    requestAnimationFrame(function count(now) {
      frames.push(now);
      if (frames === frameTimes) requestAnimationFrame(count);
    });
  });
  await act();
  return Math.round(
    await page.evaluate(() => 1000 * (frameTimes.length - 1) / (frameTimes.at(-1) - frameTimes[0])),
  );
}

/** Reports the longest task during `act`. Chromium tells only of those over 50 ms. */
export async function reportBlocking(page, label, act) {
  await page.evaluate(() => longest = 0);
  await act();
  await page.waitForTimeout(300);
  const ms = await page.evaluate(() => longest);
  report(`${label}: longest block over 50 ms`, ms, { unit: " ms", atMost: 100 });
}

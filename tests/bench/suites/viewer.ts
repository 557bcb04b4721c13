// @ts-nocheck: tests carry no types.
// deno task bench viewer [MINUTES]
//
// How soon each page is usable, and whether memory grows over MINUTES of play (half a minute).

import { visit, withBrowser } from "../browser.ts";
import { median, report } from "../measure.ts";

/** Each page, and what shows that it can be used. */
const PAGES = [
  ["home", "", ".cards canvas"],
  ["Blunder", "blunder", "[role=application]"],
  ["Survivor", "survivor", ".lab-board"],
  ["the puzzle", "puzzle", ".puzzle-play:enabled"],
  ["the puzzle, with its picture painted", "puzzle", ".puzzle-start canvas[role=img]"],
];

async function benchOpening(browser) {
  for (const [name, fragment, ready] of PAGES) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const page = await visit(browser, fragment, { ready });
      times.push(await page.evaluate(() => usable));
      await page.close();
    }
    report(`opening ${name}`, median(times), {
      unit: " ms",
      atMost: name.includes("painted") ? 300 : 150,
    });
  }
}

/** About five seconds of all three games. */
async function playRound(page) {
  const click = (role, name) => page.getByRole(role, { name, exact: true }).first().click();
  await click("link", "Blunder");
  await click("button", "New map");
  await page.waitForTimeout(1500);
  await click("link", "Survivor");
  await click("button", "New seed");
  await page.waitForTimeout(1500);
  await click("link", "Puzzle");
  await page.getByRole("gridcell").first().focus();
  for (const key of ["Space", "ArrowRight", "r", "Space", "ArrowLeft"]) {
    await page.keyboard.press(key);
    await page.waitForTimeout(200);
  }
}

async function benchMemory(browser, minutes) {
  const page = await visit(browser, "survivor?games=500&scenario=classic");
  await page.evaluate(() => location.hash = "puzzle?seed=1");
  await page.getByRole("grid").waitFor();
  const tools = await page.context().newCDPSession(page);
  async function held() {
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await tools.send("Runtime.getHeapUsage");
    return (usedSize + backingStorageSize) / 2 ** 20;
  }
  for (let round = 0; round < 3; round++) await playRound(page);
  const before = await held();
  for (const end = Date.now() + minutes * 60_000; Date.now() < end;) await playRound(page);
  report("memory held by the page, once warm", before, { unit: " MB" });
  report(`  after ${minutes} minutes more of all three games`, await held(), { unit: " MB" });
  report("  workers left running", page.workers().length);
}

export default ([minutes = 0.5]) =>
  withBrowser(async (browser) => {
    await benchOpening(browser);
    await benchMemory(browser, Number(minutes));
  });

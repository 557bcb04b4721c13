// @ts-nocheck: tests carry no types.
// A short run of each game in Firefox. Chromium has the thorough ones.

import assert from "node:assert/strict";
import { firefoxTests } from "../support/firefox.ts";
import { scratchFolder } from "../support/permitted.ts";
import { linkTo, PLAIN } from "./blunder/debugger.ts";
import { survivorCli, WILD, wolf } from "./survivor/steps.ts";

const test = firefoxTests();

function shown(page, text) {
  return page.waitForFunction((text) => document.body.innerText.includes(text), {}, text);
}

test("Firefox walks a Blunder map to its end", linkTo(PLAIN), async (page) => {
  await shown(page, "Move 5 of 5");
});

test(
  "Firefox plays Survivor with the command line's results",
  "survivor?seed=7&scenario=wild&games=100",
  async (page) => {
    const { species } = JSON.parse(
      await survivorCli("tournament wild --seed 7 --games 100 --json"),
    );
    for (const { survival } of species) await shown(page, `${(100 * survival).toFixed(1)}%`);
  },
);

test(
  "Firefox plays a programmed species as the command line does",
  `${WILD}&games=5`,
  async (page) => {
    async function run(source) {
      await page.$eval(".code-editor textarea", (box, source) => {
        box.value = source;
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }, source);
      await page.locator("button::-p-text(Run code)").click();
    }
    const source = wolf(`const steps: string[] = "N,E,S,W".split(new RegExp(","));
    return /a/ instanceof RegExp ? steps[Math.floor(Math.random() * 4)] : "";`);
    using folder = scratchFolder();
    const file = folder.write("roam.ts", source);
    const json = await survivorCli(`tournament wild --seed 7 --games 5 --json --species ${file}`);

    await page.locator(".lab-tools label::-p-text(Code)").click();
    await run(source);
    for (const { survival } of JSON.parse(json).species) {
      await shown(page, `${(100 * survival).toFixed(1)}%`);
    }
    await run(wolf("return /(N)/.test('N') && /a/.constructor.$1;"));
    await shown(page, "A species cannot use RegExp.$1");
  },
);

test("Firefox moves a puzzle's pieces", "puzzle?seed=7&picture=harbour&grid=3x3", async (page) => {
  const pieces = () =>
    page.$$eval("[role=gridcell]", (all) => all.map((it) => /piece \d+/.exec(it.ariaLabel)[0]));
  await page.waitForSelector("[role=gridcell]");
  const before = await pieces(), cells = await page.$$("[role=gridcell]");
  for (const cell of [cells[0], cells[8]]) {
    const { x, y } = await cell.clickablePoint();
    await page.mouse.click(x, y);
  }
  await page.waitForFunction(
    (cell, piece) => cell.ariaLabel.includes(piece),
    {},
    cells[0],
    before[8],
  );
  assert.deepEqual(await pieces(), [before[8], ...before.slice(1, 8), before[0]]);
});

// @ts-nocheck: tests carry no types.
// Survivor's lab in Chromium.

import { formatLink } from "../../../lib/link.ts";
import { SPECIES } from "../../../lib/survivor/scenario/species.ts";
import { button, choose, textbox } from "../../support/controls.ts";
import { frameRate, reportBlocking, visit, withBrowser } from "../browser.ts";
import { report, time } from "../measure.ts";

function linkTo(side, species) {
  const scenario = JSON.stringify({ width: side, height: side, species });
  return formatLink({ game: "survivor", fields: { seed: "1", scenario } });
}

const crowd = (animals) => SPECIES.slice(0, 4).map(({ name }) => ({ name, count: animals / 4 }));

async function benchBoard(browser, { animals, side, density, follows, atLeast }) {
  const page = await visit(browser, linkTo(side, crowd(animals)), { density });
  await page.getByText("Last fight").waitFor();
  await page.waitForTimeout(500);
  await button(page, "Back to the start").click();
  if (follows) {
    await button(page, /^stone/).click();
    for (const key of "+++") await page.getByRole("application").press(key);
  }
  await button(page, "Play").click();
  const how = follows ? ", zoomed in on one" : "";
  const name = `${animals.toLocaleString("en")} animals, density ${density}${how}`;
  const rate = await frameRate(page, () => page.waitForTimeout(3000));
  report(`playing ${name}`, rate, { unit: " fps", atLeast });
  await reportBlocking(page, "  scrubbing", async () => {
    for (const turn of ["900", "100", "500"]) {
      await page.getByRole("slider", { name: "Timeline" }).fill(turn);
      await page.waitForTimeout(200);
    }
  });
  await page.close();
}

async function play(page, games) {
  await textbox(page, "Games").fill(String(games));
  await button(page, "Run tournament").click();
  await page.getByText(`${games.toLocaleString("en")} games played`).waitFor({ timeout: 120_000 });
}

async function benchWork(browser) {
  const page = await visit(browser, "survivor?seed=1&scenario=wild");
  await button(page, "Pause").click();
  await reportBlocking(page, "a tournament in wild", async () => {
    const ms = await time(() => play(page, 300_000));
    report("a tournament in wild, on all cores", 300_000_000 / ms, { unit: " games/s" });
  });
  await choose(page, "Search");
  await reportBlocking(page, "the search in wild", async () => {
    await button(page, "Run the search").click();
    const ms = await time(() => page.getByText("fresh games").waitFor({ timeout: 120_000 }));
    report("the search in wild", ms / 1000, { unit: " s", atMost: 20 });
  });
  await page.close();

  const many = Array.from(
    { length: 60 },
    (_, i) => ({ name: `s${i}`, count: 10, move: `N${i + 1} E`, attack: "rock" }),
  );
  const crowded = await visit(browser, linkTo(82, many));
  await reportBlocking(crowded, "a tournament of 60 species", () => play(crowded, 2000));
  await crowded.close();
}

export default () =>
  withBrowser(async (browser) => {
    await benchBoard(browser, { animals: 10_000, side: 410, density: 1, atLeast: 60 });
    await benchBoard(browser, { animals: 10_000, side: 410, density: 2, atLeast: 60 });
    await benchBoard(browser, {
      animals: 10_000,
      side: 410,
      density: 2,
      follows: true,
      atLeast: 60,
    });
    await benchBoard(browser, { animals: 100_000, side: 1300, density: 1 });
    await benchWork(browser);
  });

// @ts-nocheck: tests carry no types.
// deno task bench survivor_class [YARDSTICK [GAMES]]
//
// YARDSTICK is another program that plays the plain class of ../survivor/class.ts. It is run as
//   YARDSTICK GAMES
// and must print JSON with "gamesPerSecond".

import assert from "node:assert/strict";
import { cliCommand, runProgram } from "../../support/cli.ts";
import { button, choose, textbox } from "../../support/controls.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { labOf, upload } from "../../viewer/survivor/steps.ts";
import { visit, withBrowser } from "../browser.ts";
import { report, time } from "../measure.ts";
import { CLASS_SCENARIO, CLASSES } from "../survivor/class.ts";

const RATE = { unit: " games/s" };

/** Games a second of `survivor tournament`, start-up included. */
async function commandRate(programs, { games, workers }) {
  using folder = scratchFolder();
  const species = programs.flatMap(({ file, source }) => ["--species", folder.write(file, source)]);
  const flags = ["--seed", "7", "--games", String(games), "--workers", String(workers)];
  const command = cliCommand(["survivor", "tournament", "-", ...species, ...flags]);
  const input = JSON.stringify(CLASS_SCENARIO);
  const ms = await time(async () => assert.equal((await runProgram(command, { input })).code, 0));
  return games / ms * 1000;
}

/** Games a second of the lab's tournament, from the click to the result. */
async function labRate(browser, programs, games) {
  const page = await visit(browser, labOf(CLASS_SCENARIO));
  await choose(page, "Code");
  await upload(page, Object.fromEntries(programs.map(({ file, source }) => [file, source])));
  await page.getByRole("list", { name: "Animals alive" }).getByText("w130").waitFor();
  await button(page, "Pause").click({ timeout: 2000 }).catch(() => {});
  await textbox(page, "Games").fill(String(games));
  const ms = await time(async () => {
    await button(page, "Run tournament").click();
    await page.getByText(`${games.toLocaleString("en")} games played`).waitFor({
      timeout: 600_000,
    });
  });
  return games / ms * 1000;
}

export default async function ([yardstick, count = "1000"]) {
  const games = Number(count);
  const { plain, mindful, reloaded } = CLASSES;
  const ours = await commandRate(plain, { games, workers: 1 });
  report("30 plain wolves, one thread", ours, RATE);
  if (yardstick) {
    const theirs = JSON.parse((await runProgram([yardstick, count])).stdout).gamesPerSecond;
    report("  against the yardstick", ours / theirs, { unit: " ×", atLeast: 0.4 });
  }
  const fewer = { games: Math.ceil(games / 3), workers: 1 };
  report("30 wolves with fields and tables, one thread", await commandRate(mindful, fewer), RATE);
  report("30 plain wolves that are loaded for each game", await commandRate(reloaded, fewer), RATE);

  const onAllCores = await commandRate(plain, { games, workers: navigator.hardwareConcurrency });
  report("30 plain wolves, all cores", onAllCores, RATE);
  await withBrowser(async (browser) => {
    const inLab = await labRate(browser, plain, games);
    report("  in the lab, against that", inLab / onAllCores, { unit: " ×", atLeast: 0.8 });
  });
}

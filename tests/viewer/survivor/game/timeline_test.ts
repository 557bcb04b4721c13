// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import { labOf, runCode, seek, survivorCli, upload, waitForRoster, WILD, wolf } from "../steps.ts";

const test = browserTests();
const game = (page) => page.getByRole("region", { name: "The game" });

test("the timeline scrubs both ways, and numbers turns as the CSV does", async ({ page, open }) => {
  const rows = (await survivorCli("run wild --seed 7 --csv")).trim().split("\n").slice(1);
  await open(WILD);
  for (const played of [1000, 5, 40]) {
    await seek(page, played);
    const [shown] = /\d+/.exec(await page.getByText(/^Turn \d+ of 999$/).innerText());
    const [, stone, lion, bear] = rows.find((row) => row.startsWith(`${shown},`)).split(",");
    const counts = new RegExp(`^stone${stone}lion${lion}bear${bear}$`);
    await page.getByRole("list", { name: "Animals alive" }).filter({ hasText: counts }).waitFor();
  }
  await seek(page, 0);
  await page.getByText("Start", { exact: true }).waitFor();
});

test("the board says when it is behind the timeline", async ({ page, open }) => {
  await open(labOf({ width: 4096, height: 4096, turns: 10_000_000, species: ["stone", "lion"] }));
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await page.getByText(/The board and its counts show turn [\d,]+/).waitFor();
});

const FAILS_ON_TURN_7 = 'if (view.turn === 7) { console.log("last words"); null.x; } return ".";';

test("the timeline ends at a fault, with what was printed on that turn", async ({ page, open }) => {
  await open(WILD);
  await runCode(page, wolf(FAILS_ON_TURN_7));
  await game(page).getByText("The game stops on turn 7").waitFor();
  await game(page).getByText("turn 7: last words").waitFor();
  await game(page).getByText("Turn 6 of 6").waitFor();
  assert.equal(await page.getByRole("slider", { name: "Timeline" }).getAttribute("max"), "7");

  await button(page, "Play").click();
  await game(page).getByText("last words").waitFor({ state: "hidden" });
  await game(page).getByText("last words").waitFor();
  await button(page, "Play").waitFor();
});

test("in a class the game goes on after a forfeit, and without a hang", async ({ page, open }) => {
  await open(WILD);
  await choose(page, "Code");
  await upload(page, { "thrower.js": wolf(FAILS_ON_TURN_7), "hanger.js": wolf("while (true);") });
  await game(page).getByText("played without hanger").waitFor({ timeout: 120_000 });
  await waitForRoster(page, ["stone", "lion", "bear", "thrower"]);
  await seek(page, 500);
  await game(page).getByText(/thrower forfeits on turn 7.*turn 7: last words/).waitFor();
  await game(page).getByText("Turn 499 of 999").waitFor();
});

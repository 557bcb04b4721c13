// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { runCli } from "../../../support/cli.ts";
import { button, choose } from "../../../support/controls.ts";
import { scratchFolder } from "../../../support/permitted.ts";
import { followedAnimal, seek, wolf } from "../steps.ts";

const test = browserTests();
const ODD_NAME = "<img onerror>";
const ENTRIES = {
  wanders: wolf('return "NESW"[Math.floor(4 * Math.random())];'),
  [ODD_NAME]: wolf('return ".";'),
  throws: wolf('if (view.turn === 9) null.x; return ".";'),
  unfinished: "export default class {",
};

let made;

/** Makes one report, of two games, for all the tests. */
async function makeReport() {
  using folder = scratchFolder();
  const species = Object.entries(ENTRIES).flatMap(([name, code], i) => {
    const path = folder.write(`${i}.js`, code);
    return ["--species", `${name}=${path}`];
  });
  const input = JSON.stringify({ turns: 40, species: ["stone", "lion"] });
  const play = (...words) => runCli(["survivor", ...words, "--seed", "7", ...species], { input });
  const path = folder.path("class.html");
  const results = await play("tournament", "-", "--games", "2", "--json", "--report", path);
  const census = await play("run", "-", "--game", "2", "--csv");
  return {
    html: Deno.readTextFileSync(path),
    results: JSON.parse(results.stdout),
    lastCensus: census.stdout.trim().split("\n").at(-1).split(",").slice(1),
  };
}

/** Opens the report, after any `change` to its text. */
async function openReport(page, change = (html) => html) {
  made ??= await makeReport();
  using folder = scratchFolder();
  await page.goto(pathToFileURL(folder.write("class.html", change(made.html))).href);
  return made;
}

const card = (page, name) => page.getByRole("article", { name, exact: true });

test("a report ranks the class, and has a card for each entry", async ({ page }) => {
  const { results } = await openReport(page);
  await page.getByText("4 entries, of which 3 ranked · 2 games of 40 turns").waitFor();
  for (const { name, rank, survival } of results.species.slice(2)) {
    const text = (await card(page, name).innerText()).replace(/\s+/g, " ");
    assert.ok(text.includes(`Rank ${rank} of 5`), text);
    assert.ok(text.includes(`Survival ${(100 * survival).toFixed(1)}%`), text);
    assert.match(text, /Alone [\d.]+%.*Time used .* m?s.*Who killed it.*\d+% of deaths/);
  }
  await card(page, "throws").getByText(/Forfeited 2 of 2 games.*line 1.*on turn 9/).waitFor();
  await card(page, "unfinished").getByText("Not entered").waitFor();
  assert.equal(await page.getByRole("table", { name: "Faults" }).getByRole("row").count(), 2);
  assert.equal(await page.locator("img").count(), 0);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Try a wolf in the lab" }).click();
  await page.getByRole("link", { name: "Back to the results" }).click();
  await card(page, "wanders").waitFor();
}, { viewport: { width: 360, height: 800 } });

test("a report replays its games, and shows an entry's deaths in them", async ({ page }) => {
  const { lastCensus } = await openReport(page);
  await choose(page, "Game 2");
  await seek(page, 40);
  const counts = new RegExp(lastCensus.map((count) => `\\D${count}`).join(".*"));
  await page.getByRole("list", { name: "Animals alive" }).filter({ hasText: counts }).waitFor();
  await page.getByText("throws forfeits on turn 9").waitFor();

  await button(card(page, "wanders"), "See it die").click();
  await page.getByRole("radiogroup", { name: "Deaths" }).getByRole("radio").last().click();
  await followedAnimal(page).getByText(/^wanders, animal \d+$/).waitFor();
  await followedAnimal(page).getByText(/stepped .* played rock against/).waitFor();
});

test("a report prints light, with its cards and without its controls", async ({ page }) => {
  await openReport(page);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await card(page, "wanders").waitFor();
  assert.equal(await page.locator(".button:visible, canvas:visible").count(), 0);
  const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const ink = await page.evaluate(() => getComputedStyle(document.body).color);
  assert.deepEqual([paper, ink], ["rgb(255, 255, 255)", "rgb(30, 33, 41)"]);
}, { colorScheme: "dark" });

test("a damaged report says so", async ({ page }) => {
  await openReport(page, (html) => html.replace('"curves":', '"cur":'));
  await page.getByRole("alert").getByText('damaged: its "curves"').waitFor();
  await openReport(page, (html) => html.replace('"curves":', '"curves"'));
  await page.getByRole("alert").getByText("its results cannot be read").waitFor();
  await openReport(page, (html) => html.replace('"answers":"H4sI', '"answers":"AAAA'));
  await page.getByRole("alert").getByText("recording is damaged").first().waitFor();
});

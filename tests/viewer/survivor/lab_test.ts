// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertAccessible, browserTests } from "../../support/browser.ts";
import { runCli } from "../../support/cli.ts";
import { button, choose, textbox } from "../../support/controls.ts";
import { downloadBy, upload } from "./steps.ts";

const test = browserTests();
const WILD = "survivor?seed=7&scenario=wild";
const cli = async (line) => (await runCli(["survivor", ...line.split(" ")])).stdout;

async function exported(page) {
  await choose(page, "Scenario");
  return JSON.parse(await downloadBy(page, "Export"));
}

test("the lab gives the command line's numbers", async ({ page, open }) => {
  await open(`${WILD}&game=3`);
  assert.equal(await downloadBy(page, "Census CSV"), await cli("run wild --seed 7 --game 3 --csv"));
  await textbox(page, "Games").fill("300");
  await button(page, "Run tournament").click();
  await page.getByText("300 games played").waitFor();
  const csv = await cli("tournament wild --seed 7 --games 300 --csv");
  assert.equal(await downloadBy(page, "Results CSV"), csv);

  const survival = Number(csv.split("\n")[1].split(",")[1]);
  const row = await page.getByRole("row", { name: /^stone .*%/ }).innerText();
  assert.ok(row.includes(`${(100 * survival).toFixed(1)}%`), row);
  await assertAccessible(page);
});

test("the timeline scrubs both ways through the game", async ({ page, open }) => {
  const census = (await cli("run wild --seed 7 --csv")).split("\n");
  await open(WILD);
  for (const played of [1000, 5, 40]) {
    await page.getByRole("slider", { name: "Timeline" }).fill(String(played));
    const [, stone, lion, bear] = census[played].split(",");
    const counts = new RegExp(`^stone${stone}lion${lion}bear${bear}$`);
    await page.getByRole("list", { name: "Animals alive" }).filter({ hasText: counts }).waitFor();
  }
});

test("a designed wolf outlasts a reload and a change of game", async ({ page, open }) => {
  await open(WILD);
  await button(page, "New wolf").click();
  await textbox(page, "Name").fill("<b>pacer</b>");
  await textbox(page, "Steps").fill("w e");
  await page.getByRole("slider", { name: "scissors" }).fill("100");
  await page.getByText("Home after 2 turns").waitFor();
  await textbox(page, "Steps").fill("w e x");
  await page.reload();
  await page.getByRole("link", { name: "gridgames home" }).click();
  await page.getByRole("link", { name: /Design a wolf/ }).click();

  assert.equal(await textbox(page, "Steps").inputValue(), "w e x");
  await page.getByText('The route has "x"').waitFor();
  await page.getByRole("list", { name: "Animals alive" }).getByText("<b>pacer</b>").waitFor();
  assert.deepEqual((await exported(page)).species[3], {
    name: "<b>pacer</b>",
    count: 100,
    move: "W E",
    attack: { scissors: 100 },
  });
});

test("editing another scenario keeps the one before", async ({ page, open }) => {
  const scenarios = page.getByRole("combobox", { name: "Scenario" });
  await open(WILD);
  await button(page, "New wolf").click();
  await textbox(page, "Name").fill("precious");
  await scenarios.selectOption("classic");
  await button(page, "New wolf").click();
  await page.reload();
  await scenarios.selectOption("own 1: precious");
  assert.equal((await exported(page)).species.length, 4);
});

test("a designed wolf's survival shows beside its design", async ({ page, open }) => {
  await open(WILD);
  await button(page, "New wolf").click();
  await button(page, "How well does it survive?").click();
  await textbox(page, "Steps").fill("W E");
  await page.getByRole("slider", { name: "scissors" }).fill("100");
  await page.getByText(/^84\.\d+% ± .*rank 1 of 4/).waitFor();
});

test("the board says when it is behind the timeline", async ({ page, open }) => {
  const scenario = { width: 4096, height: 4096, turns: 10_000_000, species: ["stone", "lion"] };
  await open(`survivor?scenario=${encodeURIComponent(JSON.stringify(scenario))}`);
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await page.getByText(/The board and its counts show turn [\d,]+/).waitFor();
});

test("each text of the lab is typed key by key, through states that are refused", async ({ page, open }) => {
  await open(WILD);
  const texts = [
    ["Design", "Name", "lion cub"],
    ["Design", "Steps", "s 4e x"],
    ["Code", "JavaScript", "let a = 1;\nlet b"],
    ["Scenario", "As a file", '{"species": ["lion"]} '],
  ];
  for (const [tab, name, text] of texts) {
    await choose(page, tab);
    await textbox(page, name).press("Control+a");
    await page.keyboard.type(text, { delay: 20 });
    assert.equal(await textbox(page, name).inputValue(), text);
  }
});

test("Back restores a species that was removed", async ({ page, open }) => {
  await open(WILD);
  await button(page, "Remove this species").click();
  assert.equal((await exported(page)).species.length, 2);
  await page.goBack();
  assert.equal((await exported(page)).species.length, 3);
});

test("a scenario is imported, and a bad file leaves it as it is", async ({ page, open }) => {
  await open(WILD);
  await choose(page, "Scenario");
  await upload(page, "tiny.json", '\ufeff{"Width": 12,\r\n"species": ["Bear"]}');
  await page.getByRole("img", { name: "The board, 12 by 82" }).waitFor();
  await upload(page, "bad.json", '{"species": ["loin"]}');
  await page.getByRole("alert").getByText(/bad\.json: .*Did you mean "lion"/).waitFor();
  assert.equal((await exported(page)).width, 12);
});

test("a long tournament shows early results, and stops when asked", async ({ page, open }) => {
  await open(`${WILD}&games=1000000000`);
  await page.getByRole("table", { name: "Who beats whom" }).waitFor();
  await button(page, "Stop").click();
  const [games] = /[\d,]+/.exec(
    await page.getByText(/Stopped after .* of 1,000,000,000/).innerText(),
  );
  const csv = await cli(`tournament wild --seed 7 --games ${games} --csv`);
  assert.equal(await downloadBy(page, "Results CSV"), csv);
});

test("the search's wolf is adopted with a click", async ({ page, open }) => {
  const scenario = { width: 12, height: 12, turns: 4, species: [{ name: "stone", count: 3 }] };
  await open(`survivor?scenario=${encodeURIComponent(JSON.stringify(scenario))}`);
  await choose(page, "Search");
  await button(page, "Run the search").click();
  await page.getByText("fresh games").waitFor({ timeout: 120_000 });
  await page.reload();
  await choose(page, "Search");
  await button(page, "Adopt this wolf").click();
  const { species: [, wolf] } = await exported(page);
  assert.equal(wolf.name, "evolved-wolf");
});

test("a damaged link gives a message beside a working lab", async ({ page, open }) => {
  await open("survivor?v=1&seed=7&scenario=%7B%22species%22%3A%5B%22sto");
  await page.getByRole("alert").getByText("This link is damaged").waitFor();
  await page.getByText(/Last fight/).waitFor();
});

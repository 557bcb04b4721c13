// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertAccessible, browserTests } from "../../support/browser.ts";
import { button, choose, textbox } from "../../support/controls.ts";
import { downloadBy, survivorCli, WILD } from "./steps.ts";

const test = browserTests();

test("the lab gives the command line's numbers", async ({ page, open }) => {
  await open(`${WILD}&game=3`);
  assert.equal(
    await downloadBy(page, "Census CSV"),
    await survivorCli("run wild --seed 7 --game 3 --csv"),
  );
  await textbox(page, "Games").fill("300");
  await button(page, "Run tournament").click();
  await page.getByText("300 games played").waitFor();
  const csv = await survivorCli("tournament wild --seed 7 --games 300 --csv");
  assert.equal(await downloadBy(page, "Results CSV"), csv);

  const survival = Number(csv.split("\n")[1].split(",")[1]);
  const row = await page.getByRole("row", { name: /^1 1 stone .*%/ }).innerText();
  assert.ok(row.includes(`${(100 * survival).toFixed(1)}%`), row);
  await assertAccessible(page);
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

test("a damaged link gives a message beside a working lab", async ({ page, open }) => {
  await open("survivor?v=1&seed=7&scenario=%7B%22species%22%3A%5B%22sto");
  await page.getByRole("alert").getByText("This link is damaged").waitFor();
  await page.getByText(/Last fight/).waitFor();
});

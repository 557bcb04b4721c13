// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose, textbox } from "../../../support/controls.ts";
import {
  downloadBy,
  exported,
  optionsOf,
  scenarioPicker,
  waitForRoster,
  waitForText,
} from "../steps.ts";

const test = browserTests();

const released = (file) =>
  Deno.readTextFileSync(new URL(`../../../fixtures/0.1.0/lab/${file}`, import.meta.url));

/** Gives the browser what 0.1.0 left in it, and returns that. */
async function storeAsReleased({ page, open }) {
  const stored = JSON.parse(released("storage.json"));
  await open();
  await page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, stored);
  return (key) => stored[`gridgames.survivor.${key}`];
}

test("all that 0.1.0 stored opens whole", async ({ page, open }) => {
  const stored = await storeAsReleased({ page, open });
  await open("survivor");
  await page.reload();
  await page.getByText("50 games played").waitFor();
  const figures = (csv) => csv.split("\n").map((line) => line.split(",").slice(0, 2));
  assert.deepEqual(
    figures(await downloadBy(page, "Results CSV")),
    figures(released("results.csv")),
  );
  assert.equal(await page.getByRole("alert").count(), 0);

  assert.equal(await textbox(page, "Name").inputValue(), "stone");
  assert.equal(await textbox(page, "Steps").inputValue(), "N2 E x");
  await choose(page, "Search");
  await button(page, "Adopt this wolf").waitFor();

  await choose(page, "Code");
  const code = {
    "coded-wolf (playing)": stored("program.coded-wolf"),
    "coded-wolf-2": "// never run",
    "sitter (playing)": stored("edited.sitter"),
  };
  assert.deepEqual(await optionsOf(page, "Programmed species"), Object.keys(code));
  for (const [label, text] of Object.entries(code)) {
    await page.getByRole("combobox", { name: "Programmed species" }).selectOption({ label });
    await waitForText(page, "JavaScript", text);
  }

  await choose(page, "Scenario");
  assert.equal(await textbox(page, "As a file").inputValue(), '{"species": ["lion",');
  assert.equal(await scenarioPicker(page).inputValue(), "2");
  assert.equal(await downloadBy(page, "Export"), released("own_2.json"));
  await scenarioPicker(page).selectOption("own 1: pacer");
  await waitForText(page, "As a file", released("own_1.json"));
});

test("the links of 0.1.0 open whole, and say that they name no code", async ({ page, open }) => {
  const links = JSON.parse(released("links.json"));
  await storeAsReleased({ page, open });
  await open(links.designed);
  assert.deepEqual(await exported(page), JSON.parse(released("own_1.json")));
  await open(links.programmed);
  await waitForRoster(page, ["stone", "Zoé", "coded-wolf", "sitter"]);
  await page.getByText('names "coded-wolf" and "sitter" but not the code').waitFor();
});

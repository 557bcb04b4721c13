// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose, textbox } from "../../../support/controls.ts";
import {
  alert,
  exported,
  optionsOf,
  runCode,
  scenarioPicker,
  upload,
  waitForRoster,
  waitForText,
  WILD,
  wolf,
} from "../steps.ts";

const test = browserTests();

test("a scenario is imported, and a bad file leaves it as it is", async ({ page, open }) => {
  await open(WILD);
  await choose(page, "Scenario");
  await upload(page, { "tiny.json": '\ufeff{"Width": 12,\r\n"species": ["Bear"]}' });
  await page.getByRole("img", { name: "The board, 12 by 82" }).waitFor();
  await upload(page, { "bad.json": '{"species": ["loin"]}' });
  await page.getByRole("alert").getByText(/bad\.json: .*Did you mean "lion"/).waitFor();
  assert.equal((await exported(page)).width, 12);
});

test("a file that is not UTF-8 is refused, until the scenario changes", async ({ page, open }) => {
  await open(WILD);
  await choose(page, "Scenario");
  const text = '{"species": [{"name": "Zoé", "move": ".", "attack": "rock"}]}';
  await upload(page, { "latin.json": Buffer.from(text, "latin1") });
  await alert(page, /latin\.json: It is not UTF-8/);
  await scenarioPicker(page).selectOption("classic");
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("broken text stays with its scenario when another is imported", async ({ page, open }) => {
  await open(WILD);
  await choose(page, "Scenario");
  await textbox(page, "As a file").fill('{"species": ["lion"');
  await upload(page, { "tiny.json": '{"width": 12, "species": ["bear"]}' });
  await waitForRoster(page, ["bear"]);
  assert.match(await textbox(page, "As a file").inputValue(), /"width": 12/);
  await page.goBack();
  await waitForText(page, "As a file", '{"species": ["lion"');
  await textbox(page, "As a file").fill('{"species": ["lion"]}');
  await waitForRoster(page, ["lion"]);
  assert.deepEqual((await optionsOf(page, "Scenario")).slice(-2), ["own 1: bear", "own 2: lion"]);
});

test("the contest's settings can be had in any scenario", async ({ page, open }) => {
  await open(WILD);
  await choose(page, "Scenario");
  await page.getByRole("checkbox", { name: "The board grows" }).check();
  await page.getByRole("checkbox", { name: "Animals see every wolf" }).check();
  const own = await exported(page);
  await scenarioPicker(page).selectOption("contest");
  assert.deepEqual(own, await exported(page));

  await textbox(page, "Animals of each").fill("7");
  await runCode(page, wolf('if (view.turn === 0) console.log(view.at(0, 0)); return ".";'));
  await page.getByText("turn 0: wolf").waitFor();
  assert.equal((await exported(page)).programmedCount, 7);
});

test("a scenario with no species waits for code", async ({ page, open }) => {
  await open(`survivor?games=5&scenario=${encodeURIComponent('{"species": []}')}`);
  await page.getByText("There is nobody to play yet").waitFor();
  await runCode(page, wolf('return "N";'));
  await waitForRoster(page, ["coded-wolf"]);
  await button(page, "Take out").click();
  await page.getByText("There is nobody to play yet").waitFor();
});

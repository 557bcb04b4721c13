// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose, textbox } from "../../../support/controls.ts";
import { exported, optionsOf, scenarioPicker, waitForText, WILD } from "../steps.ts";

const test = browserTests();

async function designWolf(page, route) {
  await scenarioPicker(page).selectOption("wild");
  await button(page, "New wolf").click();
  await textbox(page, "Steps").fill(route);
}

async function savedRoute(page, number) {
  await scenarioPicker(page).selectOption("classic");
  await scenarioPicker(page).selectOption(String(number));
  return textbox(page, "Steps").inputValue();
}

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

test("Back restores a species that was removed", async ({ page, open }) => {
  await open(WILD);
  await button(page, "Remove this species").click();
  assert.equal((await exported(page)).species.length, 2);
  await page.goBack();
  assert.equal((await exported(page)).species.length, 3);
});

test("a wolf that is for a moment the same as a saved one does not overwrite it", async ({ page, open }) => {
  await open(WILD);
  await designWolf(page, "W E");
  await designWolf(page, "W E");
  await textbox(page, "Steps").pressSequentially(" N S");
  await page.reload();
  assert.equal(await scenarioPicker(page).inputValue(), "2");
  assert.equal(await savedRoute(page, 1), "W E");
  assert.equal(await savedRoute(page, 2), "W E N S");
});

test("Back undoes an edit to a saved scenario, and Forward redoes it", async ({ page, open }) => {
  await open(WILD);
  await designWolf(page, "W E");
  await savedRoute(page, 1);
  await textbox(page, "Steps").fill("N S");
  await page.goBack();
  await waitForText(page, "Steps", "W E");
  await page.goForward();
  await waitForText(page, "Steps", "N S");
  await page.goBack();
  await waitForText(page, "Steps", "W E");
  assert.equal(await savedRoute(page, 1), "W E");
  assert.equal((await optionsOf(page, "Scenario")).filter((text) => /^own/.test(text)).length, 1);
});

test("going Back right out of a scenario leaves it as it last was", async ({ page, open }) => {
  await open(WILD);
  await designWolf(page, "W E");
  await page.goBack();
  await waitForText(page, "Steps", "N2 E2 S2 W2");
  await page.goBack();
  await waitForText(page, "Name", "bear");
  assert.equal(await savedRoute(page, 1), "W E");
});

test("a deleted scenario's number goes to no other", async ({ page, open }) => {
  await open(WILD);
  await designWolf(page, "W E");
  await choose(page, "Scenario");
  await button(page, "Delete this scenario").click();
  await choose(page, "Design");
  await button(page, "New wolf").click();
  await page.evaluate(() => history.go(-2));
  await waitForText(page, "Steps", "W E");
  await textbox(page, "Steps").fill("N S");
  assert.equal(await savedRoute(page, 2), "N2 E2 S2 W2");
  assert.equal(await savedRoute(page, 3), "N S");
});

test("two tabs that edit one scenario keep both edits", async ({ page, open, context }) => {
  await open(WILD);
  await designWolf(page, "W E");
  const tab = await context.newPage();
  await tab.goto(page.url().replace(/\?.*/, ""));
  await textbox(tab, "Steps").fill("N S");
  await page.getByRole("option", { name: "not saved" }).waitFor({ state: "attached" });
  await textbox(page, "Steps").fill("E3");
  assert.equal(await savedRoute(page, 1), "N S");
  assert.equal(await savedRoute(page, 2), "E3");
});

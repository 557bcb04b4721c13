// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose, textbox } from "../../../support/controls.ts";
import { exported, scenarioPicker, waitForText, WILD } from "../steps.ts";

const test = browserTests();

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

test("a designed wolf's survival shows beside its design", async ({ page, open }) => {
  await open(WILD);
  await button(page, "New wolf").click();
  await button(page, "How well does it survive?").click();
  await textbox(page, "Steps").fill("W E");
  await page.getByRole("slider", { name: "scissors" }).fill("100");
  await page.getByText(/^84\.\d+% ± .*rank 1 of 4/).waitFor();
});

test("a wolf gets its own route back after another kind of move", async ({ page, open }) => {
  const picker = page.getByRole("combobox", { name: "Species to edit" });
  await open(WILD);
  await choose(page, "Teleport");
  await textbox(page, "Name").fill("jumper");
  await picker.selectOption("lion");
  await choose(page, "Teleport");
  await page.reload();
  await choose(page, "Route");
  await waitForText(page, "Steps", "S4 E4 N4 W4");
  await picker.selectOption("lion");
  await choose(page, "Route");
  await waitForText(page, "Steps", "S E");
});

test("a refused route stays with its own wolf", async ({ page, open }) => {
  await open(WILD);
  await button(page, "New wolf").click();
  const link = page.url();
  await textbox(page, "Steps").fill("W x");
  await page.getByRole("slider", { name: "rock" }).fill("50");
  await textbox(page, "Name").fill("my-wolf ");
  assert.equal(await textbox(page, "Steps").inputValue(), "W x");

  await page.goto(link);
  await waitForText(page, "Steps", "N2 E2 S2 W2");
  await scenarioPicker(page).selectOption("own 1: my-wolf");
  await waitForText(page, "Steps", "W x");
  await button(page, "Remove this species").click();
  await button(page, "New wolf").click();
  await waitForText(page, "Steps", "N2 E2 S2 W2");
});

test("a slider gives the same attack whether it jumps or is dragged", async ({ page, open }) => {
  const wolf = { name: "wolf", move: ".", attack: { paper: 25, scissors: 75 } };
  const link = `survivor?scenario=${encodeURIComponent(JSON.stringify({ species: [wolf] }))}`;
  for (const path of [[40], Array.from({ length: 40 }, (_, i) => i + 1), [100, 40]]) {
    await open(link);
    await choose(page, "Design");
    for (const percent of path) await page.getByRole("slider", { name: "rock" }).fill(`${percent}`);
    const { species: [{ attack }] } = await exported(page);
    assert.deepEqual(attack, { rock: 40, paper: 15, scissors: 45 });
  }
});

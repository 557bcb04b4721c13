// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import { exported } from "../steps.ts";

const test = browserTests();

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

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { listDeaths } from "../../../../lib/survivor/deaths/deaths.ts";
import { SCENARIOS } from "../../../../lib/survivor/scenario/scenario.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import { followedAnimal, labOf, WILD } from "../steps.ts";

const test = browserTests();
const rows = (page) => page.getByRole("radiogroup", { name: "Deaths" }).getByRole("radio");

test("a death is told in full, and takes the timeline there", async ({ page, open }) => {
  const deaths = listDeaths({ scenario: SCENARIOS.wild, seed: 7 }, { species: 0 });
  await open(WILD);
  await choose(page, "Deaths");
  await page.getByRole("combobox", { name: "Whose deaths" }).selectOption("stone");
  await page.getByText(`${deaths.length} deaths`).waitFor();
  assert.equal(await rows(page).count(), deaths.length);

  async function assertShows({ turn, victim, killer }) {
    const story = `Turn ${turn}: animal ${victim.animal} stayed put with a .*` +
      `played rock against ${killer.attack}. Its killer stepped`;
    await followedAnimal(page).getByText(new RegExp(story)).waitFor();
    await page.getByText(`Turn ${turn} of 999`).waitFor();
  }
  await rows(page).nth(40).click();
  await assertShows(deaths[40]);
  await page.keyboard.press("ArrowUp");
  await assertShows(deaths[39]);
  await assertAccessible(page);

  await button(page, "Step back").click();
  await followedAnimal(page).getByText(/It stayed put, and sees .*a (lion|bear) to the/).waitFor();
});

test("many deaths are listed a hundred at a time", async ({ page, open }) => {
  await open(labOf({ width: 1, height: 1, turns: 1, species: [{ name: "stone", count: 151 }] }));
  await choose(page, "Deaths");
  await page.getByText("150 deaths").waitFor();
  await button(page, "Later").click();
  await page.getByText("101 to 150").waitFor();
  assert.equal(await rows(page).count(), 50);
});

test("a tournament tells the commonest ways to die", async ({ page, open }) => {
  // A stone never moves, and loses to a walker's paper, which always comes from the west.
  const walker = { name: "walker", count: 1, move: "E", attack: "paper" };
  const scenario = {
    width: 30,
    height: 1,
    turns: 40,
    species: [walker, { name: "stone", count: 1 }],
  };
  await open(`${labOf(scenario)}&games=20`);
  const ways = page.getByRole("region", { name: "How they die" });
  await ways.getByText(
    "100% of deaths: stayed put with a walker to the west, and played rock against paper.",
  ).waitFor();
  await ways.getByRole("combobox").selectOption("walker");
  await ways.getByText("None of its animals died.").waitFor();
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { readScenario } from "../../../../lib/survivor/scenario/scenario.ts";
import { tournament } from "../../../../lib/survivor/tournament/tournament.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { labOf } from "../steps.ts";

const test = browserTests();
const sitters = Array.from({ length: 13 }, (_, i) => (
  {
    name: `a-wolf-whose-name-differs-only-at-the-end-${i}`,
    count: 10,
    move: ".",
    attack: "paper",
  }
));
const pest = { name: "pest", count: 600, move: "teleport", attack: { rock: 9, scissors: 1 } };
const SCENARIO = { turns: 200, species: [...sitters, pest] };
const results = () => tournament({ scenario: readScenario(SCENARIO), seed: 7 }, { games: 20 });

async function play({ page, open }) {
  await open(`${labOf(SCENARIO)}&games=20`);
  await page.getByText("20 games played").waitFor();
}

test("the ranking has its tiers, and a killer that ranks low is still named", async (visit) => {
  const { species } = await results();
  assert.equal(species.at(-1).rank, 14);
  await play(visit);
  const { page } = visit;
  for (const { name, tier, rank } of species) {
    const row = new RegExp(`^${tier} ${rank} ${name} `);
    await page.getByRole("table", { name: "Survival" }).getByRole("row", { name: row }).waitFor();
  }
  const killers = page.getByRole("table", { name: "Who beats whom" });
  assert.equal(await killers.getByRole("row", { name: /-\d+ pest \d+%/ }).count(), 13);
});

test("on a phone with a wide font, bars keep their length and names their ends", async (visit) => {
  await play(visit);
  const { page } = visit;
  await page.addStyleTag({ content: "body { font-family: monospace; letter-spacing: 0.05em }" });
  assert.ok((await page.locator(".lab-bar").first().boundingBox()).width > 120);
  const cut = await page.locator(".lab-results bdi, .lab-legend bdi").evaluateAll((names) =>
    names.filter((name) =>
      name.scrollWidth > name.clientWidth || name.getBoundingClientRect().right > innerWidth
    ).map((name) => name.textContent)
  );
  assert.deepEqual(cut, []);
  await assertAccessible(page);
}, { viewport: { width: 360, height: 800 } });

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { tournament } from "../../../../lib/survivor/tournament/tournament.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import { exported, WILD } from "../steps.ts";

const test = browserTests();

test(
  "a sweep gives each value's own tournament, and goes when the setup changes",
  async ({ page, open }) => {
    const tools = page.getByRole("region", { name: "Tools" });
    await open(WILD);
    await choose(page, "Sweep");
    await page.getByRole("combobox", { name: "Setting to sweep" }).selectOption("lion.count");
    for (const [field, value] of Object.entries({ From: 300, To: 100, Points: 3, Games: 30 })) {
      await tools.getByRole("textbox", { name: field }).fill(String(value));
    }
    await button(page, "Run the sweep").click();
    await page.getByRole("combobox", { name: "Survival of" }).selectOption("stone");
    for (const count of [100, 200, 300]) {
      const scenario = { species: ["stone", { name: "lion", count }, "bear"] };
      const { species: [stone] } = await tournament({ scenario, seed: 7 }, { games: 30 });
      await page.getByRole("row", { name: `${count} ${(100 * stone.survival).toFixed(1)}% ±` })
        .waitFor();
    }
    const chart = page.getByRole("img", { name: "The survival of stone against lion.count" });
    assert.equal(await chart.locator("polygon").evaluate((band) => band.points.length), 6);
    await assertAccessible(page);

    await button(page, "Use 200").click();
    assert.equal((await exported(page)).species[1].count, 200);
    await choose(page, "Sweep");
    await chart.waitFor();
    await button(page, "New seed").click();
    await chart.waitFor({ state: "detached" });
  },
  { viewport: { width: 360, height: 740 } },
);

// @ts-nocheck: tests carry no types.
import { compare } from "../../../../lib/survivor/compare/compare.ts";
import { describeVerdict } from "../../../../lib/survivor/compare/wording.ts";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { button, choose, textbox } from "../../../support/controls.ts";
import { scratchFolder } from "../../../support/permitted.ts";
import { runCode, survivorCli, waitForText, WILD, wolf } from "../steps.ts";

const test = browserTests();

/** The sentence on `name` in `after`, against `before`, from the library's own comparison. */
async function verdictOf(name, [before, after]) {
  const variants = [{ name: "before", setup: before }, { name: "after", setup: after }];
  const { species } = (await compare(variants, { games: 40 })).variants[1];
  return describeVerdict(species.find((each) => each.name === name));
}

function wildWith(wolf, changes = {}) {
  const species = ["stone", "lion", "bear", {
    attack: { rock: 1, paper: 1, scissors: 1 },
    ...wolf,
  }];
  return { seed: 7, scenario: { species, ...changes } };
}

test("a designed wolf is compared with its baseline, in the present field", async ({ page, open }) => {
  const wolves = [{ name: "pacer", move: "N2 E2 S2 W2" }, { name: "pacer", move: "W E" }];
  await open(`${WILD}&games=40`);
  await button(page, "New wolf").click();
  await button(page, "Keep as baseline").click();
  await textbox(page, "Steps").fill("W E");
  await textbox(page, "Name").fill("pacer");
  await page.getByText(await verdictOf("pacer", wolves.map((wolf) => wildWith(wolf)))).waitFor();
  await assertAccessible(page);

  await choose(page, "Scenario");
  await textbox(page, "Turns").fill("50");
  await textbox(page, "Turns").press("Enter");
  await page.reload();
  const shorter = wolves.map((wolf) => wildWith(wolf, { turns: 50 }));
  await page.getByText(await verdictOf("pacer", shorter)).waitFor();

  await button(page, "Swap").click();
  await waitForText(page, "Steps", "N2 E2 S2 W2");
  await page.getByText(await verdictOf("pacer", shorter.toReversed())).waitFor();
});

test("code is compared with its baseline, and swapped with it", async ({ page, open }) => {
  const sources = [wolf('return "N";'), wolf('return ".";').replace("rock", "scissors")];
  using folder = scratchFolder();
  const [before, after] = await Promise.all(sources.map(async (source, i) => {
    const file = folder.write(`${i}.js`, source);
    const json = await survivorCli(`tournament wild --seed 7 --games 40 --json --species ${file}`);
    return 100 * JSON.parse(json).species.at(-1).survival;
  }));
  const gain = Math.abs(after - before).toFixed(1);
  await open(`${WILD}&games=40`);
  await runCode(page, sources[0]);
  await button(page, "Take out").waitFor();
  await button(page, "Keep as baseline").click();
  await runCode(page, `${sources[0]} // a comment`);
  await page.getByText("did exactly as the baseline did").waitFor();
  await runCode(page, sources[1]);
  await page.getByText(`better than the baseline, by ${gain} ±`).waitFor();

  await page.reload();
  await choose(page, "Code");
  await button(page, "Swap").click();
  await waitForText(page, "JavaScript", sources[0]);
  await page.getByText(`worse than the baseline, by ${gain} ±`).waitFor();
  await assertAccessible(page);
}, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });

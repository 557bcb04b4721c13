// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import { scratchFolder } from "../../../support/permitted.ts";
import { downloadBy, survivorCli, upload, wolf } from "../steps.ts";

const test = browserTests();

const HAND_INS = {
  "looper.js": wolf('while (view.turn === 2); return ".";'),
  "sitter.js": wolf('return ".";'),
  "thrower.js": `const isUnlucky = Math.random() < 0.3; ${
    wolf('if (isUnlucky && view.turn === 5) throw new Error("unlucky"); return "N";')
  }`,
  "unloadable.js": `missing(); ${wolf('return ".";')}`,
};

test("a class with faults gives the command line's ranking and faults", async ({ page, open }) => {
  using folder = scratchFolder();
  const flags = Object.entries(HAND_INS).map(([name, text]) =>
    `--species ${folder.write(name, text)}`
  );
  const { species, faults } = JSON.parse(
    await survivorCli(`tournament contest --seed 7 --games 12 --json ${flags.join(" ")}`),
  );
  assert.deepEqual(faults.map(({ kind }) => kind), ["not-entered", "forfeit", "disqualified"]);

  await open("survivor?seed=7&games=12&scenario=contest");
  await choose(page, "Code");
  await upload(page, HAND_INS);
  const list = page.getByRole("alert").filter({ hasText: "3 faults" });
  await list.waitFor({ timeout: 120_000 });
  const rows = (await downloadBy(page, "Results CSV")).trim().split("\n").slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",")).map(([name, survival]) => [name, Number(survival)]),
    species.map(({ name, survival }) => [name, survival]),
  );
  const text = await list.innerText();
  for (const { message } of faults) assert.ok(text.includes(message), message);
  assert.ok(text.includes(`thrower: forfeit of ${faults[1].games} game`), text);

  const [, game] = /game (\d+)/.exec(faults[1].message);
  await button(page, `Watch game ${game}`).click();
  assert.equal(await page.getByRole("textbox", { name: "Game", exact: true }).inputValue(), game);
});

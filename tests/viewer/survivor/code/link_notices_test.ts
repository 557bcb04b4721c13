// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose } from "../../../support/controls.ts";
import { alert, runCode, upload, waitForRoster, WILD, wolf } from "../steps.ts";

const test = browserTests();

const WILD_SPECIES = ["stone", "lion", "bear"];
const NORTH = wolf('console.log("north"); return "N";');
const SOUTH = wolf('console.log("south"); return "S";');

/** Makes a link on one device with these files, and leaves the page on a device with none. */
async function linkFromElsewhere({ page, open }, files) {
  await open(WILD);
  await choose(page, "Code");
  await upload(page, files);
  await button(page, "Take out").waitFor();
  const link = page.url();
  await page.evaluate(() => localStorage.clear());
  await open(WILD);
  await page.reload();
  await choose(page, "Code");
  return link;
}

test("a link does not play other code of the same name unless asked", async ({ page, open }) => {
  const link = await linkFromElsewhere({ page, open }, { "coded-wolf.js": NORTH });
  assert.match(link, /\?v=1&seed=7&programs=coded-wolf&digests=[\da-f]{16}&scenario=wild$/);
  await runCode(page, SOUTH);
  await button(page, "Take out").waitFor();
  await page.goto(link);
  await alert(page, /without "coded-wolf"\. Your own code for "coded-wolf" is different/);
  await waitForRoster(page, WILD_SPECIES);
  await button(page, "Play my own instead").click();
  await page.getByText(/turn \d+: south/).waitFor();

  await page.goto(link);
  await upload(page, { "coded-wolf.js": NORTH });
  await button(page, "Keep both").click();
  await page.getByText(/turn \d+: north/).waitFor();
  await waitForRoster(page, [...WILD_SPECIES, "coded-wolf"]);
  assert.equal(page.url(), link);
});

test("a link keeps its order whichever file is opened first, under whatever name", async ({ page, open }) => {
  const link = await linkFromElsewhere({ page, open }, { "a.js": `${NORTH}\n`, "b.js": SOUTH });
  await page.goto(link);
  await upload(page, { "b.js": SOUTH });
  await waitForRoster(page, [...WILD_SPECIES, "b"]);
  await button(page, "New seed").click();
  await upload(page, { "a (1).js": `\ufeff${NORTH}\r\n` });
  await waitForRoster(page, [...WILD_SPECIES, "a", "b"]);
  assert.equal(await page.getByRole("alert").count(), 0);
});

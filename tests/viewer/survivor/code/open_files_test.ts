// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose, textbox } from "../../../support/controls.ts";
import {
  alert,
  optionsOf,
  runCode,
  upload,
  waitForRoster,
  waitForText,
  WILD,
  wolf,
} from "../steps.ts";

const test = browserTests();

const names = (page) => optionsOf(page, "Programmed species");

test("code that has not run is kept when a file is opened, and tabs follow each other", async ({ page, open, context }) => {
  await open(WILD);
  await choose(page, "Code");
  await textbox(page, "JavaScript").fill("// mine");
  const tab = await context.newPage();
  await tab.goto(page.url());
  await choose(tab, "Code");
  await upload(page, { "other.js": wolf('return ".";') });
  await waitForRoster(page, ["stone", "lion", "bear", "other"]);
  await page.getByRole("combobox", { name: "Programmed species" }).selectOption("coded-wolf");
  assert.equal(await textbox(page, "JavaScript").inputValue(), "// mine");

  await textbox(page, "JavaScript").fill("// mine, mended");
  await waitForText(tab, "JavaScript", "// mine, mended");
});

test("a file replaces other code of its name only when asked", async ({ page, open }) => {
  await open(WILD);
  await choose(page, "Code");
  await upload(page, { "ann.js": wolf('return "N";') });
  await button(page, "Take out").waitFor();
  await upload(page, { "ann.js": wolf('return "E";') });
  await button(page, "Replace").click();
  assert.deepEqual(await names(page), ["ann (playing)"]);
  assert.equal(await textbox(page, "JavaScript").inputValue(), wolf('return "E";'));
  await upload(page, { "ann.js": wolf('return "S";') });
  await button(page, "Keep both").click();
  assert.deepEqual(await names(page), ["ann (playing)", "ann-2 (playing)"]);
});

test("bad files stop no other, and each error goes with its cause", async ({ page, open }) => {
  await open(WILD);
  await choose(page, "Code");
  await upload(page, {
    "ann.js": Buffer.from(`// Zoé\r\n${wolf('return "N";')}`, "latin1"),
    "ann.ts": wolf('return "S" as string;'),
    "lion.js": wolf('return "E";'),
    "wide.js": Buffer.from(`\ufeff${wolf('return "W";')}`, "utf16le"),
    "wolf.py": "print('H')",
    "zed.ts": "export default class {\n  move( {}\n}",
  });
  await waitForRoster(page, ["stone", "lion", "bear", "ann", "ann-2", "lion-2"]);
  await alert(page, /wide\.js: It is not UTF-8/);
  await alert(page, /wolf\.py: The lab runs \.js and \.ts/);
  await alert(page, /zed\.ts: line 3/);
  await runCode(page, wolf('return ".";'));
  await waitForRoster(page, ["stone", "lion", "bear", "ann", "ann-2", "lion-2", "zed"]);
  assert.equal(await page.getByRole("alert").count(), 0);
});

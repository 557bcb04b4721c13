// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../support/browser.ts";
import { runCli } from "../../support/cli.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { button, choose, textbox } from "../../support/controls.ts";
import { downloadBy, runCode, upload } from "./steps.ts";

const test = browserTests();
const WILD = "survivor?seed=7&scenario=wild";

const wolf = (move) =>
  `export default class { move(view) { ${move} } attack() { return "rock"; } }`;
const alert = (page, text) => page.getByRole("alert").getByText(text).first().waitFor();

test("a programmed species gives the command line's numbers", async ({ page, open }) => {
  const source = `let calls = 0;
    ${
    wolf('return view.at(0, -1) ? "W" : "NESW."[(calls++ + Math.floor(Math.random() * 5)) % 5];')
  }`;
  using folder = scratchFolder();
  const flags = [
    "--seed",
    "7",
    "--games",
    "20",
    "--csv",
    "--species",
    folder.write("roam.js", source),
  ];
  const { stdout } = await runCli(["survivor", "tournament", "wild", ...flags]);

  await open(`${WILD}&games=20`);
  await choose(page, "Code");
  await upload(page, "roam.js", source);
  await page.getByRole("row", { name: /^roam .*%/ }).waitFor();
  assert.equal(await downloadBy(page, "Results CSV"), stdout);
});

test("a fault names the species, the game and the turn", async ({ page, open }) => {
  await open(WILD);
  await runCode(page, wolf('return view.turn === 3 ? "up" : ".";'));
  await alert(page, /coded-wolf\.js: game 1, turn 3: move\(\) must return .* not "up"/);
  await runCode(page, "export default class {\n  move() ]\n}");
  await alert(page, /coded-wolf\.js: line 2: SyntaxError/);
});

test("an endless loop is stopped and named, and mended code then runs", async ({ page, open }) => {
  await open(WILD);
  await runCode(page, wolf('while (view.turn === 2); return ".";'));
  await alert(page, /coded-wolf\.js: game 1, turn 2: .*endless/);
  await runCode(page, wolf('if (view.turn === 2) console.log("<i>mended</i>"); return ".";'));
  await page.getByText("turn 2: <i>mended</i>").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a programmed species has no way to the network or the page", async ({ page, open }) => {
  const names =
    "fetch XMLHttpRequest WebSocket EventSource importScripts Worker postMessage indexedDB";
  const types = names.split(" ").map((name) => `typeof ${name}`);
  await open(WILD);
  await runCode(page, `console.log("found", [...new Set([${types}])]); ${wolf('return ".";')}`);
  await page.getByText('start: found ["undefined"]').waitFor();
});

test("code outlasts a reload, and never enters a link", async ({ page, open, context }) => {
  await open(WILD);
  await runCode(page, wolf('return "."; /* secret */'));
  await textbox(page, "JavaScript").fill("// half written");
  await page.reload();
  await choose(page, "Code");
  assert.equal(await textbox(page, "JavaScript").inputValue(), "// half written");
  await button(page, "Take out").waitFor();
  assert.match(page.url(), /#survivor\?v=1&seed=7&programs=coded-wolf&scenario=wild$/);

  const elsewhere = await context.browser().newPage();
  await elsewhere.goto(page.url());
  await alert(elsewhere, /plays without "coded-wolf"/);
  await elsewhere.close();
});

test("code that has not run is kept when a file is opened, and tabs follow each other", async ({ page, open, context }) => {
  await open(WILD);
  await choose(page, "Code");
  await textbox(page, "JavaScript").fill("// mine");
  const tab = await context.newPage();
  await tab.goto(page.url());
  await choose(tab, "Code");
  await upload(page, "other.js", wolf('return ".";'));
  await page.getByRole("combobox", { name: "Programmed species" }).selectOption("coded-wolf");
  assert.equal(await textbox(page, "JavaScript").inputValue(), "// mine");

  await textbox(page, "JavaScript").fill("// mine, mended");
  await tab.waitForFunction(() =>
    document.querySelector(".lab-code textarea").value === "// mine, mended"
  );
});

test("a file replaces other code of its name only when asked", async ({ page, open }) => {
  const names = () =>
    page.getByRole("combobox", { name: "Programmed species" }).locator("option").allInnerTexts();
  await open(WILD);
  await choose(page, "Code");
  await upload(page, "ann.js", wolf('return "N";'));
  await upload(page, "ann.js", wolf('return "E";'));
  await button(page, "Replace").click();
  assert.deepEqual(await names(), ["ann (playing)"]);
  assert.equal(await textbox(page, "JavaScript").inputValue(), wolf('return "E";'));
  await upload(page, "ann.js", wolf('return "S";'));
  await button(page, "Keep both").click();
  assert.deepEqual(await names(), ["ann (playing)", "ann-2 (playing)"]);
});

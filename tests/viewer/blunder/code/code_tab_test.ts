// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { assertAccessible, browserTests } from "../../../support/browser.ts";
import { runCli } from "../../../support/cli.ts";
import { button, choose } from "../../../support/controls.ts";
import { scratchFolder } from "../../../support/permitted.ts";
import { assertMap, paste, PHONE, picture, shown, STILL } from "../debugger.ts";
import { editor, JAVASCRIPT, judge, SOLVE } from "./solutions.ts";

const test = browserTests();

const NO_TURN_INTO_X = JAVASCRIPT.replace(
  "find(isFree)",
  'find((way) => !"#X".includes(ahead(way)))',
);

test(
  "a mistake gets the command line's verdict, and passes once it is mended",
  async ({ page, open }) => {
    await open("blunder");
    const said = await judge(page, NO_TURN_INTO_X);
    const [, seed] = /seed (\d+)/.exec(await page.getByText(/Maps of seed/).innerText());
    using folder = scratchFolder();
    const file = folder.write("solution.js", NO_TURN_INTO_X);
    const { stdout } = await runCli(["blunder", "judge", "--json", "--seed", seed, file]);
    const { mistake, map, cases } = JSON.parse(stdout);
    assert.equal(mistake.id, "no-turn-into-x");
    assert.ok(said.startsWith(mistake.sentence), said);
    assert.match(said, new RegExp(`on case ${cases} of 150`));
    await shown(page, "Your program's walk");
    await assertAccessible(page);
    await choose(page, "Map");
    await assertMap(page, map);

    assert.match(await judge(page, JAVASCRIPT), /^Passed all 150 cases/);
    await editor(page).press("Space");
    await shown(page, "Changed since this verdict.");
  },
  STILL,
);

test("the program's walk is drawn on its own map only", async ({ page, open }) => {
  await open("blunder");
  await judge(page, NO_TURN_INTO_X);
  await assertAccessible(page);
  const withWalk = await picture(page);
  await choose(page, "Your output");
  assert.notEqual(await picture(page), withWalk);
  await choose(page, "Your code");
  await button(page, "New map").click();
  await page.getByText("Your program's walk").waitFor({ state: "detached" });
  await button(page, "Show it on the map").click();
  await shown(page, "Your program's walk");
}, { ...PHONE, colorScheme: "dark" });

test(
  "code outlasts a reload, and a starter replaces it only if asked to",
  async ({ page, open }) => {
    await open("blunder");
    await choose(page, "Your code");
    await choose(page, "Python");
    assert.match(await editor(page).inputValue(), /input\(\)/);
    await editor(page).fill("const rows: string[] = [];");
    await page.reload();
    assert.ok(await page.getByRole("radio", { name: "TypeScript" }).isChecked());
    await page.getByRole("radio", { name: "JavaScript" }).click();
    await button(page, "Keep my code").click();
    assert.equal(await editor(page).inputValue(), "const rows: string[] = [];");
    assert.ok(await page.getByRole("radio", { name: "TypeScript" }).isChecked());
    await page.getByRole("radio", { name: "JavaScript" }).click();
    await button(page, "Replace it").click();
    assert.match(await editor(page).inputValue(), /readline\(\)/);
  },
  STILL,
);

const RIGHT = {
  "TypeScript with an import": `import * as fs from "node:fs";\n${SOLVE}
    enum Stream { Input }
    const text: string = fs.readFileSync(Stream.Input, "utf8");
    process.stdout.write(solve(text.trim().split("\\n")));`,
  "Node's readline, with a global and a helper on Array": `${SOLVE}
    if (globalThis.lines || [].last) throw new Error("An earlier run has left something.");
    lines = [];
    Array.prototype.last = () => 0;
    const readline = require("readline").createInterface({ input: process.stdin });
    readline.on("line", (line) => lines.push(line)).on("close", () => {
      print(solve(lines));
      process.exit(0);
      print("unreached");
    });`,
  "events of standard input": `${SOLVE}
    let text = "";
    process.stdin.setEncoding("utf8").on("data", (piece) => text += piece);
    process.stdin.on("end", () => setTimeout(() => console.log("%s", solve(text.trim().split("\\n")))));`,
};

test("each way of reading the input passes", async ({ page, open }) => {
  await open("blunder");
  for (const [way, code] of Object.entries(RIGHT)) {
    assert.match(await judge(page, code), /^Passed all 150 cases/, way);
  }
}, STILL);

test("errors are shown with their line, and what cannot run is refused", async ({ page, open }) => {
  const faultyLine = () => page.locator(".faulty").innerText();
  await open("blunder");
  assert.match(await judge(page, "const a = 1;\nconst = 2;"), /^line 2, column \d+: Unexpected/);
  assert.match(await faultyLine(), /const = 2/);
  const crash = await judge(page, "async function main() {\n  null.x;\n}\nmain();");
  assert.match(crash, /Crash on case 1 .*TypeError.*at line 2, in main/s);
  assert.match(await faultyLine(), /null\.x/);
  assert.match(await judge(page, 'require("lodash");'), /no module "lodash"/);
  assert.match(await judge(page, "#include <map>"), /JavaScript, TypeScript and Python only/);
  assert.match(await judge(page, "// ".padEnd(100_001, "a")), /100,000 characters at most/);
}, STILL);

test("custom tests diagnose a program in any language", async ({ page, open }) => {
  const wrong = new Function(`${NO_TURN_INTO_X.split("const lines")[0]} return solve`)();
  await open("blunder");
  await choose(page, "Your code");
  await choose(page, "Other");
  await button(page, "Map 8").waitFor();
  const boxes = await page.getByLabel(/Your output for map/).all();
  assert.equal(boxes.length, 8);
  for (const [i, box] of boxes.entries()) {
    await button(page, `Map ${i + 1}`).click();
    await page.getByText(`Map ${i + 1} copied.`).waitFor();
    const input = await page.evaluate(() => navigator.clipboard.readText());
    await paste(box, wrong(input.trim().split("\n")));
  }
  await page.reload();
  await button(page, "Map 8").waitFor();
  await button(page, "Judge").click();
  await shown(page, "never turns into an X");
  await assertAccessible(page);
}, { ...STILL, permissions: ["clipboard-read", "clipboard-write"] });

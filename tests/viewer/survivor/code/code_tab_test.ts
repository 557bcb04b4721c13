// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { runCli } from "../../../support/cli.ts";
import { button, choose, textbox } from "../../../support/controls.ts";
import { scratchFolder } from "../../../support/permitted.ts";
import {
  alert,
  downloadBy,
  optionsOf,
  runCode,
  survivorCli,
  upload,
  waitForRoster,
  WILD,
  wolf,
} from "../steps.ts";

const test = browserTests();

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
  await upload(page, { "roam.js": source });
  await page.getByRole("row", { name: /^\d \d roam .*%/ }).waitFor();
  assert.equal(await downloadBy(page, "Results CSV"), stdout);
});

test(
  "a fault shows in sight, with its place, its line and what was printed",
  async ({ page, open }) => {
    const fault = page.getByRole("region", { name: "Tools" }).getByRole("alert");
    const markedLine = () => page.locator(".code-editor .faulty").innerText();
    await open(WILD);
    await runCode(page, wolf('return view.turn === 3 ? "up" : ".";'));
    await fault.getByText(/coded-wolf\.js: game 1, turn 3: move\(\) must return .* not "up"/)
      .waitFor();

    await runCode(
      page,
      wolf('console.log("at", view.turn);\nif (view.turn > 4) nope();\nreturn ".";'),
    );
    await fault.getByText("at 5").waitFor();
    assert.match(await markedLine(), /nope/);
    const { y, height } = await fault.boundingBox();
    assert.ok(y >= 0 && y + height <= 640);

    await runCode(page, "export default class {\n  move() ]\n}");
    await fault.getByText(/coded-wolf\.js: line 2/).waitFor();
    assert.match(await markedLine(), /move/);
    await runCode(page, 'export default class {\n  move() {\n    return ".";\n  }\n\n');
    await fault.getByText(/line 4: .* Is a "}" missing\?/).waitFor();
    await textbox(page, "JavaScript").press("}");
    await fault.waitFor({ state: "detached" });
  },
  { viewport: { width: 360, height: 640 } },
);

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

test("the README's wolf, in TypeScript, gives the command line's numbers", async ({ page, open }) => {
  const file = "docs/examples/survivor/sidestepper.ts";
  const csv = await survivorCli(`tournament wild --seed 7 --games 20 --csv --species ${file}`);
  await open(`${WILD}&games=20`);
  await choose(page, "Code");
  await upload(page, { "sidestepper.ts": Deno.readTextFileSync(file) });
  await page.getByText(/survive \(rank 1 of 4\)$/).waitFor();
  await page.reload();
  assert.equal(await downloadBy(page, "Results CSV"), csv);
  await choose(page, "Code");
  assert.equal(await downloadBy(page, "Download this code"), Deno.readTextFileSync(file));
});

test("typed code may have types, and JavaScript is never read as TypeScript", async ({ page, open }) => {
  await open(WILD);
  await runCode(page, `const a = 1; console.log([a < 2, a > (0)]); ${wolf('return ".";')}`);
  await page.getByText("start: [true,true]").waitFor();
  await runCode(page, `enum Way { N = "N" } console.log(Way.N); ${wolf("return Way.N;")}`);
  await page.getByText("start: N").waitFor();
});

test("code outlasts a reload, and Back plays the version before", async ({ page, open }) => {
  await open(WILD);
  for (const version of ["first", "second"]) {
    await runCode(page, `console.log("${version}"); ${wolf('return ".";')}`);
    await page.getByText(`start: ${version}`).waitFor();
  }
  await page.goBack();
  await page.getByText("start: first").waitFor();
  await page.goForward();
  await textbox(page, "JavaScript").fill("// half written");
  await page.reload();
  await choose(page, "Code");
  assert.equal(await textbox(page, "JavaScript").inputValue(), "// half written");
  await page.getByText("start: second").waitFor();
});

test("a renamed species keeps its code and its place", async ({ page, open }) => {
  async function rename(file) {
    await textbox(page, "File name").fill(file);
    await button(page, "Rename").click();
  }
  await open(WILD);
  await choose(page, "Code");
  await upload(page, { "a.js": wolf('return "N";'), "b.js": wolf('return "S";') });
  await button(page, "Take out").waitFor();
  await page.getByRole("combobox", { name: "Programmed species" }).selectOption("a");
  await textbox(page, "JavaScript").fill("// half written");
  await button(page, "Rename this species").click();
  for (const taken of ["B", "Lion"]) {
    await rename(`${taken}.js`);
    await alert(page, `already a species named "${taken}"`);
  }
  await rename("zed.ts");
  await waitForRoster(page, ["stone", "lion", "bear", "zed", "b"]);
  assert.deepEqual(await optionsOf(page, "Programmed species"), ["b (playing)", "zed (playing)"]);
  assert.equal(await textbox(page, "JavaScript").inputValue(), "// half written");
});

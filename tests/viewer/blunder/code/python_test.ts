// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { GALLERY } from "../../../../lib/blunder/map/gallery.ts";
import { browserTests } from "../../../support/browser.ts";
import { runCli } from "../../../support/cli.ts";
import { scratchFolder } from "../../../support/permitted.ts";
import { STILL } from "../debugger.ts";
import { example, JAVASCRIPT, judge } from "./solutions.ts";

const test = browserTests();

/** Does `fault` on the first map, and is right on the others, so that the judge is soon done. */
const onFirstMap = (fault) =>
  example("solution.py").replace(
    "moves, seen =",
    () => `if "".join(grid.values()) == "${GALLERY[0].map.tiles}":\n    ${fault}\nmoves, seen =`,
  );

test("Python is loaded when it is needed, and judged", async ({ page, open }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  const loads = () => requested.filter((address) => address.includes("python")).length;
  await open("blunder");
  await judge(page, JAVASCRIPT.replace("!breaker", "true"));
  assert.equal(loads(), 0);

  assert.match(await judge(page, example("buggy.py")), /^Your program never turns into an X/);
  const closesInput = example("solution.py")
    .replace(
      "rows, columns =",
      "input = iter(open(0).read().splitlines()).__next__\nrows, columns =",
    );
  assert.match(await judge(page, `${closesInput}exit()`), /^Passed all 150 cases/);

  const crash = await judge(page, "def first(row):\n    return row[9]\n\nfirst(input())");
  assert.match(crash, /Crash on case 1 .*return row\[9\].*IndexError/s);
  assert.match(await page.locator(".faulty").innerText(), /return row\[9\]/);
  assert.match(await judge(page, "import numpy"), /no module "numpy"/);

  assert.match(await judge(page, onFirstMap("while True: print('SOUTH')")), /cut off/);
  assert.match(
    await judge(page, onFirstMap("while True: grid[len(grid)] = bytes(10**7)")),
    /MemoryError/,
  );
  assert.match(await judge(page, onFirstMap("while True: pass")), /Timeout/);
  assert.equal(loads(), 1);
}, STILL);

test("a page without Python says so, and gives the command", async ({ page }) => {
  using folder = scratchFolder();
  await runCli(["viewer", "--out", folder.path("alone.html")]);
  await page.goto(`${pathToFileURL(folder.path("alone.html"))}#blunder`);
  assert.match(await judge(page, example("solution.py")), /gridgames viewer --out \S+ --python/);
}, STILL);

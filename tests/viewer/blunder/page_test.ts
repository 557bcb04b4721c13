// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { answerText } from "../../../lib/blunder/walk/answer.ts";
import { browserTests } from "../../support/browser.ts";
import { projectPath } from "../../support/cli.ts";
import { button, choose } from "../../support/controls.ts";
import { assertMap, BEER, linkTo, mapText, outputText, shown, STILL } from "./debugger.ts";

const test = browserTests();

test("all that release 0.1.0 stored opens whole", async ({ page, open, context }) => {
  const path = projectPath("tests/fixtures/0.1.0/debugger_storage.json");
  const stored = JSON.parse(Deno.readTextFileSync(path));
  await context.addInitScript((stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
  }, stored);
  await open(stored.address.slice(1));
  const text = "my first map\n5 6\n######\n#@.$.#\n#B...#\n#XXBX#\n######\n";
  await assertMap(page, text.replace("B...", "B.?."));
  await button(page, "Undo").click();
  await assertMap(page, text);

  await choose(page, "Your output");
  assert.equal(await outputText(page).inputValue(), "SOUTH\nSOUTH\nEAST\nEAST\nEAST\n");
  await button(page, "Check it on this map").click();
  await shown(page, "Move 5 is NORTH, but the output has EAST.");
  await button(page, "Undo").click();
  await shown(page, "Booth after 103 moves");
}, STILL);

test("a refused clipboard offers the text to copy by hand", async ({ page, open, context }) => {
  await context.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await open(linkTo(BEER));
  const offered = Promise.withResolvers();
  page.on(
    "dialog",
    (dialog) => dialog.dismiss().then(() => offered.resolve(dialog.defaultValue())),
  );
  await button(page, "Copy answer").click();
  assert.equal(await offered.promise, answerText(BEER));
}, STILL);

const BROKEN_STORAGE = {
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  blocked() {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(
    `with ${kind} storage the page says so, and keeps work for the visit`,
    async ({ page, open, context }) => {
      await context.addInitScript(`({ ${breakStorage} }).${kind}()`);
      await open("blunder");
      await mapText(page).fill("unfinished");
      await page.getByText("Storage is full or blocked").waitFor();
      await choose(page, "Your output");
      await outputText(page).fill("LOOP");
      await page.getByRole("link", { name: "Puzzle" }).click();
      await page.getByRole("link", { name: "Blunder" }).click();
      assert.equal(await outputText(page).inputValue(), "LOOP");
      await choose(page, "Map");
      await assertMap(page, "unfinished");
    },
    STILL,
  );
}

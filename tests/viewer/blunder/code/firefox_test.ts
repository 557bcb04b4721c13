// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { firefoxTests } from "../../../support/firefox.ts";
import { example, JAVASCRIPT } from "./solutions.ts";

const test = firefoxTests();

async function judge(page, code) {
  await page.locator("textarea[aria-label='Your solution']").wait();
  await page.$eval("textarea", (box, code) => {
    box.value = code;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }, code);
  await page.locator(".blunder-judge button").click();
  await page.waitForSelector(".blunder-code .notice", { timeout: 300_000 });
  return page.$$eval(".blunder-judge ~ *", (parts) => parts.map((it) => it.innerText).join("\n"));
}

test("Firefox judges JavaScript and Python", "blunder", async (page) => {
  await page.locator("label::-p-text(Your code)").click();
  assert.match(await judge(page, JAVASCRIPT), /^Passed all 150 cases/);
  assert.match(await judge(page, "function main() {\n  null.x;\n}\nmain();"), /at line 2, in main/);
  assert.match(await judge(page, example("buggy.py")), /^Your program never turns into an X/);
});

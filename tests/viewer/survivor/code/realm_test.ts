// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { DATES_AND_TEXT, ERRORS, printEach } from "../../../lib/survivor/programs/realm_samples.ts";
import { browserTests } from "../../../support/browser.ts";
import { runCode, WILD, wolf } from "../steps.ts";

const test = browserTests();

test("a species finds the same built-ins as on the command line", async ({ page, open }) => {
  const known = { ...ERRORS, ...DATES_AND_TEXT };
  await open(WILD);
  await runCode(page, `${printEach(known)}\nthrow "the end";\n${wolf("")}`);
  const notice = page.locator(".lab-fault").filter({ hasText: "the end" });
  const printed = await notice.locator("pre").innerText();
  assert.deepEqual(printed.trim().split("\n"), Object.values(known));
}, { timezoneId: "Asia/Kolkata", locale: "sv-SE" });

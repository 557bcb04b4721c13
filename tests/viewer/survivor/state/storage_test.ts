// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, choose, textbox } from "../../../support/controls.ts";
import { runCode, scenarioPicker, waitForRoster, waitForText, WILD, wolf } from "../steps.ts";

const test = browserTests();

const BREAKAGES = {
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; size >>= 1) {
      try {
        for (;;) localStorage.setItem(key++, "x".repeat(size));
      } catch { /* A smaller text may still fit. */ }
    }
  },
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
};

for (const [state, breakStorage] of Object.entries(BREAKAGES)) {
  test(`with storage ${state}, the lab says so and keeps all work for the visit`, async ({ page, open }) => {
    await page.addInitScript(breakStorage);
    await open(WILD);
    await button(page, "New wolf").click();
    await page.getByText("Storage is full or blocked").waitFor();
    await textbox(page, "Steps").fill("W x");
    await runCode(page, wolf('return "N";'));
    await waitForRoster(page, ["stone", "lion", "bear", "my-wolf", "coded-wolf"]);

    await page.getByRole("link", { name: "gridgames home" }).click();
    await page.getByRole("link", { name: /Design a wolf/ }).click();
    await waitForRoster(page, ["stone", "lion", "bear", "my-wolf", "coded-wolf"]);
    await waitForText(page, "JavaScript", wolf('return "N";'));
    await choose(page, "Design");
    await waitForText(page, "Steps", "W x");
    assert.equal(await scenarioPicker(page).inputValue(), "1");
  });
}

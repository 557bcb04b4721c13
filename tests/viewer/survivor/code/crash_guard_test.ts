// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { alert, runCode, WILD, wolf } from "../steps.ts";

const test = browserTests();

test("an endless loop that allocates is stopped and named, and the lab goes on", async ({ page, open }) => {
  await open(WILD);
  await runCode(page, wolf("for (const hoard = [];;) hoard.push({ at: `${hoard.length}` });"));
  await alert(page, /coded-wolf\.js: game 1, turn 0: .*endless/);
  await runCode(page, `console.log("mended"); ${wolf('return ".";')}`);
  await page.getByText("start: mended").waitFor();
});

test("code that crashes the tab does not play again when it is reloaded", async ({ page, open, context }) => {
  const crasher = wolf('return "ab".repeat(1e8).split("");');
  await open(WILD);
  const session = await context.newCDPSession(page);
  const crashed = page.waitForEvent("crash", { timeout: 120_000 });
  await runCode(page, crasher);
  await crashed;

  // Playwright gives a crashed page up, so the browser is asked directly.
  await session.send("Page.reload");
  const { result } = await session.send("Runtime.evaluate", {
    awaitPromise: true,
    expression: `new Promise((resolve) => setInterval(() => {
      const alert = document.querySelector("main [role=alert]");
      if (alert) resolve([alert.textContent, location.hash, document.querySelector("textarea").value]);
    }, 50))`,
    returnByValue: true,
  });
  assert.match(result.value[0], /This tab crashed/);
  assert.deepEqual(result.value.slice(1), ["#survivor?v=1&seed=7&scenario=wild", crasher]);
});

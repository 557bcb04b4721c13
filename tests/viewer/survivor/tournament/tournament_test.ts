// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button, textbox } from "../../../support/controls.ts";
import { downloadBy, runCode, survivorCli, WILD, wolf } from "../steps.ts";

const test = browserTests();

test("a long tournament shows early results, and stops when asked", async ({ page, open }) => {
  await open(`${WILD}&games=1000000000`);
  await page.getByRole("table", { name: "Who beats whom" }).waitFor();
  await button(page, "Stop").click();
  const [games] = /[\d,]+/.exec(
    await page.getByText(/Stopped after .* of 1,000,000,000/).innerText(),
  );
  const csv = await survivorCli(`tournament wild --seed 7 --games ${games} --csv`);
  assert.equal(await downloadBy(page, "Results CSV"), csv);
});

test("no figure of an earlier setup shows while the new one starts", async ({ page, open }) => {
  await open(`${WILD}&games=20`);
  await page.getByText("20 games played").waitFor();
  const textAfterEdit = await page.getByRole("slider", { name: "rock" }).evaluate(
    async (slider) => {
      slider.value = 100;
      slider.dispatchEvent(new Event("input"));
      await Promise.resolve();
      return document.body.innerText;
    },
  );
  assert.match(textAfterEdit, /Played 0 of 20 games/);
  assert.doesNotMatch(textAfterEdit, /±/);
});

test("a tournament that a fault cuts short shows no figure", async ({ page, open }) => {
  await open(`${WILD}&games=100000`);
  await runCode(page, `if (Math.random() < 0.02) throw new Error("rare"); ${wolf('return ".";')}`);
  await page.getByText("so it has no results").waitFor();
  assert.doesNotMatch(await page.locator("body").innerText(), /±/);
  assert.ok(await button(page, "Results CSV").isDisabled());
});

/** Treats the page as a browser does one that is hidden: no frames, and timers once a second. */
function hide() {
  Object.defineProperty(document, "hidden", { value: true });
  globalThis.requestAnimationFrame = () => 0;
  for (const name of ["setTimeout", "setInterval"]) {
    const start = globalThis[name];
    globalThis[name] = (action, ms, ...rest) => start(action, Math.max(ms ?? 0, 1000), ...rest);
  }
  document.dispatchEvent(new Event("visibilitychange"));
}

test("a hidden page plays its tournament to the end, and blames no species", async ({ page, open }) => {
  await open(WILD);
  await runCode(page, wolf('return "N";'));
  await textbox(page, "Games").fill("200");
  await button(page, "Run tournament").click();
  await page.evaluate(hide);
  await page.getByText("200 games played").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

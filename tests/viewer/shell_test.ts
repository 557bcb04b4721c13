// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { GAMES } from "../../lib/link.ts";
import { assertAccessible, browserTests } from "../support/browser.ts";

const test = browserTests();

const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();

test("the home page leads to each game, and Back returns", async ({ page, open }) => {
  await open();
  for (const name of [/Blunder/i, /Survivor/i, /puzzle/i]) {
    await page.getByRole("main").getByRole("link", { name }).click();
    await heading(page, name);
    await page.goBack();
    await heading(page, "Three small games");
  }
});

for (const [colorScheme, width] of [["light", 360], ["dark", 1920]]) {
  test(`every page is accessible in ${colorScheme} at ${width} px`, async ({ page, open }) => {
    for (const fragment of ["", ...GAMES]) {
      await open(fragment);
      await assertAccessible(page);
    }
  }, { colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" });
}

test("a damaged address gives a message, not a blank page", async ({ page, open }) => {
  await open("survivr");
  assert.match(await page.getByRole("alert").innerText(), /Did you mean "survivor"\?/);
  await open("survivor?scenario=%7");
  await page.getByRole("alert").getByText("The link is damaged").waitFor();
  await heading(page, "Three small games");
});

test("a link from another copy of the viewer opens here", async ({ page, open }) => {
  await open();
  await page.getByRole("button", { name: "Open a link" }).click();
  await page.keyboard.insertText("file:///C:/elsewhere/index.html#survivor?scenario=wild&seed=7");
  await page.keyboard.press("Enter");
  await heading(page, /Survivor/i);
  assert.match(page.url(), /dist\/index\.html#survivor\?scenario=wild&seed=7$/);
});

test("the chosen colours outlast a reload", async ({ page, open }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await open();
  const light = await background();
  await page.getByRole("button", { name: "Switch to dark colours" }).click();
  const dark = await background();
  assert.notEqual(dark, light);
  await page.reload();
  assert.equal(await background(), dark);
});

test("text that is no link is refused where it was pasted", async ({ page, open }) => {
  await open("puzzle");
  await page.getByRole("button", { name: "Open a link" }).click();
  await page.keyboard.insertText("https://example.org/");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByText("is not a link to a game").waitFor();
  assert.match(page.url(), /#puzzle/);
});

test("a browser that is too old is told which is needed", async ({ page, open }) => {
  await page.addInitScript(() => delete globalThis.Iterator);
  await open();
  assert.match(await page.getByRole("alert").innerText(), /too old.*Firefox 131/);
});

test("the browser is asked to keep the storage once the user stores", async ({ page, open }) => {
  await page.addInitScript(() => {
    globalThis.asked = 0;
    navigator.storage.persist = () => Promise.resolve(++globalThis.asked > 0);
  });
  await open();
  await page.getByRole("button", { name: "Switch to dark colours" }).click();
  await page.getByRole("button", { name: "Switch to light colours" }).click();
  assert.equal(await page.evaluate(() => globalThis.asked), 1);
});

// @ts-nocheck: tests carry no types.
// What release 0.1.0 stored, with the boards and figures that it showed.

import assert from "node:assert/strict";
import links from "../../../fixtures/0.1.0/puzzle/links.json" with { type: "json" };
import stored from "../../../fixtures/0.1.0/puzzle/storage.json" with { type: "json" };
import { browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import { enter, figure, readCells } from "../player.ts";

const test = browserTests();

async function assertShows(page, { board, par, moves = 0 }) {
  const cells = (await readCells(page)).map(({ piece, turns }) => `${piece}/${turns}`);
  assert.equal(cells.join(" "), board);
  assert.deepEqual([+await figure(page, "Moves"), +await figure(page, "Par")], [moves, par]);
}

function store(page) {
  return page.evaluate(({ localStorage: texts, photos }) => {
    Object.assign(localStorage, texts);
    const opening = indexedDB.open("gridgames.puzzle", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("photos");
      for (const [name, photo] of Object.entries(photos)) {
        const data = Uint8ClampedArray.from(atob(photo.data), (byte) => byte.charCodeAt(0));
        store.put({ ...photo, data }, name);
      }
    };
    return new Promise((resolve) => opening.onsuccess = () => resolve());
  }, stored);
}

test("the saves, photo, choice and records of 0.1.0 open whole", async ({ page, open }) => {
  await open();
  await store(page);
  await open("puzzle");
  await page.reload();
  await page.getByRole("img", { name: "cut 3 × 4" }).waitFor();
  await page.getByRole("radio", { name: "Your photo", checked: true }).waitFor();
  await page.getByText("2 moves over par, with 1 hint.").waitFor();
  for (const label of ["Rows", "Columns"]) await page.getByLabel(label).fill("2");
  await page.keyboard.press("Enter");
  await page.getByText("Your best: 9 moves").waitFor();

  const [reef, photo] = stored.games;
  await enter(page, "Resume");
  await assertShows(page, photo);
  await button(page, "Quit").click();
  await enter(page, "Continue");
  await assertShows(page, reef);
  assert.equal(await button(page, "Groups").getAttribute("aria-pressed"), "false");
  await button(page, "Redo").click();
  assert.equal(+await figure(page, "Moves"), reef.moves + 1);
});

for (const game of links) {
  test(`the link ${game.link} deals as in 0.1.0`, async ({ page, open }) => {
    await open(game.link);
    await assertShows(page, game);
  });
}

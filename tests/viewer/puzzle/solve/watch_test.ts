// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { browserTests } from "../../../support/browser.ts";
import { button } from "../../../support/controls.ts";
import { enter, imageFile, mouse, readCells, usePhoto } from "../player.ts";

const test = browserTests();

test("Watch it solve restores the picture piece by piece, and leaves the game as it was", async ({ page, open }) => {
  await open("puzzle?grid=3x3&picture=harbour");
  await (await mouse(page)).swap(0, 1);
  const played = await readCells(page);
  await button(page, "Help").click();
  await button(page, "Watch it solve").click();
  await page.getByText(/Piece [1-8] of 9/).waitFor();
  await page.getByText("Restored: all 9 pieces look right.").waitFor();
  await enter(page, "Back to your game");
  assert.deepEqual(await readCells(page), played);
});

test("Watch it solve admits to a result that is not perfect", async ({ page, open }) => {
  await open("puzzle");
  // Each piece has a number on it and blank edges, so nothing but the answer could place it.
  await usePhoto(
    page,
    await imageFile(page, [400, 400], (context) => {
      context.font = "40px sans-serif";
      for (let i = 0; i < 16; i++) context.fillText(`${i}.`, i % 4 * 100 + 20, (i >> 2) * 100 + 65);
    }),
  );
  await button(page, "Watch it solve").click();
  await page.getByText(/not perfect: \d+ of 16 pieces/).waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Play").waitFor();
  assert.equal(await button(page, "Resume").count(), 0);
}, { reducedMotion: "reduce" });

// @ts-nocheck: tests carry no types.
// The picture puzzle in Chromium, and the game's functions that it waits on.

import { boardOf, newGame } from "../../../lib/puzzle/game/game.ts";
import { wholeBoard } from "../../../lib/puzzle/board.ts";
import { deal } from "../../../lib/puzzle/game/deal.ts";
import { groupsOf } from "../../../lib/puzzle/game/groups.ts";
import { likenessOf } from "../../../lib/puzzle/game/likeness.ts";
import { par } from "../../../lib/puzzle/game/par.ts";
import { paintPicture } from "../../../lib/puzzle/pictures/paint.ts";
import { scratchFolder } from "../../support/permitted.ts";
import { VIEWER } from "../../support/browser.ts";
import { button } from "../../support/controls.ts";
import { centres, enter, imageFile, openBoard, usePhoto } from "../../viewer/puzzle/player.ts";
import { frameRate, visit, withBrowser } from "../browser.ts";
import { median, report, time } from "../measure.ts";

const RUNS = 5;

/** Thousands of soft discs under fine grain: about as heavy a JPEG as a phone makes. */
function drawPhoto(context) {
  let state = 1;
  const random = (bound) => (state = state * 48271 % 2147483647) % bound;
  for (let i = 0; i < 4000; i++) {
    context.fillStyle = `hsl(${random(360)} 60% ${20 + random(60)}% / 0.5)`;
    context.beginPath();
    context.arc(random(4000), random(3000), 10 + random(150), 0, 7);
    context.fill();
  }
  const image = context.getImageData(0, 0, 4000, 3000);
  for (let i = 0; i < image.data.length; i++) image.data[i] += i % 4 < 3 ? random(25) - 12 : 255;
  context.putImageData(image, 0, 0);
}

async function timePhoto(browser, photo, size) {
  const page = await visit(browser, "puzzle");
  await page.getByRole("slider").fill(size);
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    globalThis.playable = new Promise((resolve) =>
      document.querySelector("[type=file]").addEventListener("change", async () => {
        const start = performance.now();
        longest = 0;
        await shown(".puzzle-pictures label:nth-child(4) :checked");
        await shown(".puzzle-play:enabled");
        document.querySelector(".puzzle-play").click();
        resolve(await shown("[role=gridcell]") - start);
      })
    );
  });
  await page.locator("[type=file]").setInputFiles(photo);
  const result = await page.evaluate(async () => ({ ms: await playable, longest }));
  await page.close();
  return result;
}

/** The size of the file sent, had the viewer inside it grown to its limit. */
async function benchSending(browser, photo) {
  const page = await visit(browser, "puzzle");
  await usePhoto(page, photo);
  await enter(page);
  await button(page, "Share").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Send as a file").click(),
  ]);
  const data = Deno.statSync(await download.path()).size - Deno.statSync(new URL(VIEWER)).size;
  report("sent as a file, with a viewer of 400 KB", data / 1000 + 400, {
    unit: " KB",
    atMost: 1500,
  });
  await page.close();
}

async function benchPhoto(browser) {
  const studio = await browser.newPage();
  const { buffer } = await imageFile(studio, [4000, 3000], drawPhoto, "image/jpeg");
  // On disk, since Playwright would unpack a buffer on the page's own thread.
  using folder = scratchFolder();
  const photo = folder.write("photo.jpg", buffer);
  await studio.close();
  for (const [name, size] of [["12 pieces", "2"], ["391 pieces", "18"]]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await timePhoto(browser, photo, size));
    const ms = median(runs.map(({ ms }) => ms)),
      longest = median(runs.map(({ longest }) => longest));
    report(`12-megapixel JPEG, from file to a board of ${name}`, ms, { unit: " ms", atMost: 1000 });
    report("  longest task (0: none reached 50 ms)", longest, { unit: " ms", atMost: 100 });
  }
  await benchSending(browser, photo);
}

/** A board of 400 pieces, whose top half is one group. */
function halfJoined() {
  const grid = { rows: 20, columns: 20 };
  const loose = deal({ rows: 10, columns: 20 }, { seed: 1 }).cells
    .map(({ piece, turns }) => ({ piece: piece + 200, turns }));
  return { ...grid, cells: [...wholeBoard(grid).cells.slice(0, 200), ...loose] };
}

async function benchFrames(browser, density) {
  const page = await visit(browser, "", { density });
  await openBoard(page, halfJoined());
  const at = await centres(page);
  await page.waitForTimeout(500);
  async function reportDrag(label, from, stops) {
    await page.mouse.click(...at[from]);
    const rate = await frameRate(page, async () => {
      for (const stop of stops) await page.mouse.move(...at[stop], { steps: 60 });
    });
    await page.keyboard.press("Escape");
    report(label, rate, { unit: " fps", atLeast: 60 });
  }
  await reportDrag(`dragging a group of 200 among 400, density ${density}`, 110, [
    310,
    110,
    315,
    105,
  ]);
  await reportDrag("  one piece", 399, [0, 380, 19, 399]);
  const zooming = await frameRate(page, async () => {
    for (let step = 0; step < 120; step++) await page.mouse.wheel(0, step < 60 ? -8 : 8);
  });
  report("  zooming", zooming, { unit: " fps" });
  await button(page, "Help").click();
  await button(page, "Watch it solve").click();
  const solving = await time(() => page.evaluate(() => shown(".playback")));
  report("  Watch it solve, until it starts", solving, { unit: " ms" });
  report("  Watch it solve", await frameRate(page, () => page.waitForTimeout(3000)), {
    unit: " fps",
  });
  await page.close();
}

async function benchLibrary() {
  const typical = async (work) => {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await time(work));
    return median(times);
  };
  const grid = { rows: 20, columns: 20 }, paint = () => paintPicture("balloons", { width: 1000 });
  report("paintPicture, 1 megapixel", await typical(paint), { unit: " ms" });
  const picture = paint();
  picture.data.fill(255, 0, picture.data.length / 2);
  const dealWithPar = () => {
    const likeness = likenessOf(picture, grid);
    const game = newGame(grid, { seed: 1, likeness });
    par(game, likeness);
    groupsOf(game.deal, likeness);
  };
  report("likeness, deal, par and groups of 400 pieces, half blank", await typical(dealWithPar), {
    unit: " ms",
  });
  const moves = Array.from({ length: 20_000 }, (_, i) => ({ kind: "turn", cell: i % 400 }));
  const long = { ...newGame(grid, { seed: 1 }), moves };
  report("replaying 20,000 moves", await typical(() => boardOf(long)), { unit: " ms" });
}

export default async function () {
  await benchLibrary();
  await withBrowser(async (browser) => {
    await benchPhoto(browser);
    for (const density of [1, 2]) await benchFrames(browser, density);
  });
}

// @ts-nocheck: tests carry no types.
// Plays the puzzle as a person would, reading the board as a screen reader does.

import { Buffer } from "node:buffer";
import { formatSave } from "../../../lib/puzzle/stored/save.ts";
import { VIEWER } from "../../support/browser.ts";
import { button } from "../../support/controls.ts";

const WAYS_UP = ["upright", "turned right", "upside down", "turned left"];

/** Presses a button that leads to the board, and waits for it. */
export async function enter(page, name = "Play") {
  await button(page, name).click();
  await page.getByRole("grid").waitFor();
}

export async function readCells(page) {
  await page.getByRole("grid").waitFor();
  const labels = await page.getByRole("gridcell").evaluateAll((all) =>
    all.map((cell) => cell.ariaLabel)
  );
  return labels.map((label) => {
    const [, piece, way] = /piece (\d+), ([^,]*)/.exec(label);
    return { piece: piece - 1, turns: WAYS_UP.indexOf(way) };
  });
}

/** The centre of each cell, as `[x, y]`. */
export async function centres(page) {
  await page.getByRole("grid").waitFor();
  return page.getByRole("gridcell").evaluateAll((all) =>
    all.map((cell) => cell.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
  );
}

/** The figure shown under a name, such as "Moves". */
export function figure(page, name) {
  return page.locator(`dt:text-is("${name}") + dd`).innerText();
}

/** A mouse that moves pieces with their groups or, with `alone`, without. */
export async function mouse(page, { alone = false } = {}) {
  const at = await centres(page);
  return {
    async swap(from, to) {
      if (alone) await page.keyboard.down("Shift");
      await page.mouse.click(...at[from]);
      if (alone) await page.keyboard.up("Shift");
      await page.mouse.click(...at[to]);
    },
    turn: (cell) => page.mouse.click(...at[cell], { button: "right" }),
  };
}

/** Fingers on a touch screen: `touch("touchStart", [x, y])`, with a point for each. */
export async function fingers(page) {
  const device = await page.context().newCDPSession(page);
  return (type, ...points) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  colorScheme: "dark",
};

/** Opens a saved game of `board`, a built-in picture's pieces laid out as the test needs them. */
export async function openBoard(page, board, rules = {}) {
  const { rows, columns } = board;
  const setup = {
    picture: "reef",
    rows,
    columns,
    seed: 1,
    turns: true,
    eitherWay: true,
    groups: true,
    ...rules,
  };
  const game = { deal: board, moves: [], undone: [] };
  // The victory screen waits for the test, however slow the machine.
  await page.addInitScript(() => {
    const start = setTimeout;
    globalThis.setTimeout = (act, ms, ...rest) => start(act, ms === 8000 ? 8e8 : ms, ...rest);
  });
  await page.goto(VIEWER);
  await page.evaluate((entry) => localStorage.setItem(...entry), [
    `gridgames.puzzle.game.reef.${rows}x${columns}.${setup.turns ? "turns" : "upright"}.1`,
    formatSave({ setup, game, elapsed: 0, hints: 0, playedAt: 1, ...rules }),
  ]);
  await page.goto(
    `${VIEWER}#puzzle?picture=reef&grid=${rows}x${columns}&turns=${setup.turns ? "on" : "off"}`,
  );
  await page.getByRole("grid").waitFor();
}

/** Removes the first of the unfinished games. */
export async function removeGame(page) {
  await page.getByRole("button", { name: /^Remove ./ }).first().click();
  await button(page, "Remove").click();
}

/** Brings the given pieces home with `hands`, and returns the number of moves made. */
export async function bringHome(page, hands, pieces) {
  const cells = await readCells(page);
  let moves = 0;
  for (const home of pieces ?? cells.keys()) {
    const from = cells.findIndex(({ piece }) => piece === home);
    [cells[from], cells[home]] = [cells[home], cells[from]];
    if (from !== home) await hands.swap(from, home), moves++;
    for (let { turns } = cells[home]; turns % 4; turns++) await hands.turn(home), moves++;
  }
  return moves;
}

export const victory = (page) => page.getByRole("heading", { name: "Solved!" });

/** An image file, drawn in the page by `draw(context)`, which cannot use the test's variables. */
export async function imageFile(page, [width, height], draw, mimeType = "image/png") {
  const address = await page.evaluate(`{
    const canvas = Object.assign(document.createElement("canvas"), ${
    JSON.stringify({ width, height })
  });
    (${draw})(canvas.getContext("2d"));
    canvas.toDataURL("${mimeType}", 0.8);
  }`);
  return { name: "picture", mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Rings of colour around a point off centre, so that no two pieces are alike. */
export function drawRings(context) {
  const { width, height } = context.canvas;
  const rings = context.createRadialGradient(
    width * 0.3,
    height * 0.2,
    0,
    width * 0.3,
    height * 0.2,
    width,
  );
  for (let i = 0; i <= 20; i++) rings.addColorStop(i / 20, `hsl(${i * 47} 70% ${30 + i * 2}%)`);
  context.fillStyle = rings;
  context.fillRect(0, 0, width, height);
}

export async function pickFile(page, file) {
  await page.locator("input[type=file]").setInputFiles(file);
}

export async function usePhoto(page, file) {
  await pickFile(page, file);
  await page.getByRole("radio", { name: "Your photo", checked: true }).waitFor();
}

/** The pixels of the board, which is at rest only where motion is reduced. */
export async function readBoard(page) {
  await page.getByRole("grid").waitFor();
  const { pixels, ...size } = await page.locator(".puzzle-pieces").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    const outer = canvas.getBoundingClientRect();
    const { x, y, width, height } = document.querySelector("[role=grid]").getBoundingClientRect();
    const image = canvas.getContext("2d").getImageData(x - outer.x, y - outer.y, width, height);
    return { width: image.width, height: image.height, pixels: image.data.toString() };
  });
  return { ...size, data: Uint8ClampedArray.from(JSON.parse(`[${pixels}]`)) };
}

// @ts-nocheck: tests carry no types.
// The debugger's controls, as a user finds them.

import assert from "node:assert/strict";
import { formatView } from "../../../lib/blunder/link.ts";
import { formatMap } from "../../../lib/blunder/mod.ts";
import { formatLink } from "../../../lib/link.ts";
import { city } from "../../lib/blunder/maps.ts";

export const STILL = { reducedMotion: "reduce" };
export const PHONE = {
  ...STILL,
  hasTouch: true,
  isMobile: true,
  viewport: { width: 360, height: 640 },
};
export const PLAIN = city("@   |    |   $");
export const BEER = city("@ $ |B   |XXBX");

export const linkTo = (map, move) => formatLink(formatView({ map, move }));
export const mapText = (page) => page.getByRole("textbox", { name: "Map text" });
export const outputText = (page) => page.getByLabel("paste what it prints");
export const board = (page) => page.getByRole("application");
export const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
export const shown = (page, text) => page.getByRole("main").getByText(text).first().waitFor();
export const picture = (page) => board(page).locator("canvas").evaluate((it) => it.toDataURL());

export async function assertMap(page, map) {
  const text = typeof map === "string" ? map : formatMap(map);
  const holds = (text) => document.querySelector("textarea")?.value === text;
  await page.waitForFunction(holds, text, { timeout: 10_000 }).catch(() => {});
  assert.equal(await mapText(page).inputValue(), text);
}

/** Moves fingers through `frames`, each a list of their places, and lifts them. */
export async function touch(page, frames) {
  const session = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const places of [...frames, []]) {
    let type = places.length > fingers ? "touchStart" : "touchMove";
    if (places.length === 0) type = "touchEnd";
    fingers = places.length;
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** The middle of a cell on the page, for a map that is shown whole. */
export async function cellAt(page, { rows, columns }, [row, column]) {
  await board(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await board(page).boundingBox();
  const side = Math.min(width / columns, height / rows);
  return [
    x + width / 2 + (column + 0.5 - columns / 2) * side,
    y + height / 2 + (row + 0.5 - rows / 2) * side,
  ];
}

/** Puts a text on a clipboard, and returns a function that pastes it over all that `box` holds. */
export async function preparePaste(box, text) {
  const clipboard = await box.evaluateHandle((_, text) => {
    const data = new DataTransfer();
    data.setData("text", text);
    return data;
  }, text);
  return () =>
    box.evaluate((element, clipboardData) => {
      element.select();
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, clipboard);
}

export async function paste(box, text) {
  await (await preparePaste(box, text))();
}

/** Pastes by the real clipboard and keys, with nothing selected. */
export async function pasteAtCaret(box, text) {
  await box.page().context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await box.focus();
  await box.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  await box.press("Control+v");
}

// @ts-nocheck: tests carry no types.
// The debugger's controls, as a user finds them.

import { formatView } from "../../../lib/blunder/link.ts";
import { formatLink } from "../../../lib/link.ts";

export const linkTo = (map, move) => formatLink(formatView({ map, move }));
export const mapText = (page) => page.getByRole("textbox", { name: "Map text" });
export const board = (page) => page.getByRole("application");
export const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
export const shown = (page, text) => page.getByRole("main").getByText(text).first().waitFor();

/** The middle of a cell on the page, for a map that is shown whole. */
export async function cellAt(page, { rows, columns }, [row, column]) {
  await board(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await board(page).boundingBox();
  const side = Math.floor(Math.min(72, width / columns, height / rows));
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

// A copy of the viewer can carry data for one game's page, such as a class's results or a puzzle
// with its picture. It is then one file to send, which opens on that page.

import type { GameName } from "./link.ts";

/** What a copy of the viewer carries. */
export interface PageData {
  readonly game: GameName;
  /** Anything that JSON can hold. The game's page says what it means. */
  readonly content: unknown;
}

/** The id of the element that holds the data. It is empty in a plain viewer. */
export const PAGE_DATA_ID = "page-data";

/** The HTML of a plain `viewer`, with `data` inside. */
export function withPageData(viewer: string, data: PageData): string {
  const tag = `<script id="${PAGE_DATA_ID}" type="application/json">`;
  // With no "<" in it, no text of a user's can end the element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return viewer.replace(tag, () => tag + json);
}

// Reads the data that this copy of the viewer carries, and makes copies that carry other data.

import { type GameName, GAMES } from "../../../lib/link.ts";
import { PAGE_DATA_ID, type PageData, withPageData } from "../../../lib/page_data.ts";
import template from "../../index.html" with { type: "text" };
import { fillTemplate, SCRIPT_ID } from "./template.ts";

function textOf(id: string): string {
  return document.getElementById(id)!.textContent!;
}

/** Data that is damaged is given to its page as null, for the page to refuse in its own words. */
function readCarried(json: string): PageData | undefined {
  // A plain viewer has none. A failed parse would add tens of milliseconds to its start.
  if (json === "") return undefined;
  try {
    return JSON.parse(json);
  } catch {
    const game = GAMES.find((name) => json.startsWith(`{"game":"${name}"`));
    return game && { game, content: null };
  }
}

const carried = readCarried(textOf(PAGE_DATA_ID));

/** The game whose data this copy carries, and on whose page it opens. */
export const CARRIED_GAME: GameName | undefined = carried?.game;

/** What this copy carries for `game`, if anything. It came from someone else, so check it. */
export function pageData(game: GameName): unknown {
  return carried?.game === game ? carried.content : undefined;
}

/** A copy of the viewer that carries `data`. It is built afresh, with nothing else of this visit. */
export function viewerWith(data: PageData, name: string): File {
  const plain = fillTemplate(template, textOf(SCRIPT_ID));
  return new File([withPageData(plain, data)], name, { type: "text/html" });
}

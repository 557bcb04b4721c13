// What the user's program printed, with the map that it printed that for.

import type { CityMap } from "../../../lib/blunder/map/map.ts";
import { toast } from "../../shared/announce.tsx";
import { keepForTab, recallForTab } from "../../shared/storage.ts";
import { createStore, type Store } from "../../shared/store.ts";

export interface PastedOutput {
  readonly text: string;
  /** It is checked against this map only. Unknown if it was too large to keep over a reload. */
  readonly map?: CityMap;
}

const KEY = "blunder.pasted";
/** Release 0.1.0 kept the text alone, under this key. */
const TEXT_ONLY_KEY = "blunder.output";
/** A longer output or map would crowd the saved games out of storage. */
const LONGEST_KEPT = 500_000;

function restore(): PastedOutput {
  const kept = recallForTab(KEY);
  return kept ? JSON.parse(kept) : { text: recallForTab(TEXT_ONLY_KEY) ?? "" };
}

/** The output in the box. Change it with `setOutput`. */
export const pastedOutput: Store<PastedOutput> = createStore(restore());

/** Takes `text` as a program's output for `map`. */
export function setOutput(text: string, map: CityMap): void {
  pastedOutput.set({ text, map });
  const fits = text.length <= LONGEST_KEPT;
  if (!fits) toast("This output is too long to keep over a reload.");
  const kept = { text: fits ? text : "", map: map.tiles.length <= LONGEST_KEPT ? map : undefined };
  keepForTab(KEY, JSON.stringify(kept));
}

// The map being worked on. Its text is the one truth: the drawing, the walk and the link follow.

import { describePosition } from "../../../lib/blunder/explain/explain.ts";
import { formatGrid } from "../../../lib/blunder/map/format_map.ts";
import { generateMap } from "../../../lib/blunder/map/generate.ts";
import {
  type CityMap,
  findFault,
  type Position,
  positionOf,
  PUZZLE_SIDES,
} from "../../../lib/blunder/map/map.ts";
import { parseGrid } from "../../../lib/blunder/map/parse_map.ts";
import { InputError, outcomeOf, type Place } from "../../../lib/input_error.ts";
import { keepForTab, recallForTab } from "../../shared/storage.ts";
import { createStore } from "../../shared/store.ts";

/** What is wrong with a map, and the cell and the place in its text to blame, if there are any. */
interface Problem {
  readonly message: string;
  readonly cell?: Position;
  readonly place?: Place;
}

export interface EditedMap {
  readonly text: string;
  /** The text's tiles or, while it is not `readable`, the last that could be read. */
  readonly map: CityMap;
  readonly readable: boolean;
  /** Why the robot cannot walk it. */
  readonly problem?: Problem;
  /** Earlier and undone texts, the nearest last. */
  readonly past: readonly string[];
  readonly future: readonly string[];
  /** Edits in a row with the same gesture, such as one stroke, are one step of undo. */
  readonly gesture?: unknown;
}

/** The sizes on offer. A larger map would hold up the page, though one can be pasted. */
export const SIDES = { min: PUZZLE_SIDES.min, max: 1000 } as const;

/** A walk that shows every rule in under a minute. */
const WELCOME_SEED = 737;
/** Undo goes back this many steps, or characters; after a reload, as many as storage should hold. */
const UNDO = { steps: 200, characters: 20_000_000 };
const KEPT_UNDO = { steps: 50, characters: 300_000 };

const KEYS = {
  text: "blunder.text",
  shown: "blunder.shown",
  past: "blunder.past",
  future: "blunder.future",
} as const;
/** Parts the kept texts. A text box cannot hold it. */
const SEPARATOR = "\r";

/** Whether two maps have the same tiles in the same places. */
export function isSameMap(one: CityMap | undefined, other: CityMap): boolean {
  return one?.columns === other.columns && one.tiles === other.tiles;
}

/** The last of `texts`, and as many before it as the limits allow. */
function latest(texts: readonly string[], { steps, characters }: typeof UNDO): string[] {
  let size = 0;
  const tooOld = texts.findLastIndex((text) => (size += text.length) > characters);
  return texts.slice(Math.min(tooOld + 1, texts.length - 1)).slice(-steps);
}

function read(text: string, shown: CityMap): Omit<EditedMap, "past" | "future"> {
  const grid = outcomeOf(() => parseGrid(text));
  if (grid instanceof InputError) return { text, map: shown, readable: false, problem: grid };
  const { map, placeOf } = grid;
  const fault = findFault(map);
  if (fault?.index === undefined) return { text, map, readable: true, problem: fault };
  const cell = positionOf(map, fault.index);
  const message = `On ${describePosition(cell)}: ${fault.message}`;
  return { text, map, readable: true, problem: { message, cell, place: placeOf(fault.index) } };
}

function recallTexts(key: string): string[] {
  const joined = recallForTab(key);
  return joined ? joined.split(SEPARATOR) : [];
}

function restore(): EditedMap {
  const welcome = generateMap({ seed: WELCOME_SEED, outcome: "booth" });
  const shown = read(recallForTab(KEYS.shown) ?? "", welcome).map;
  const text = recallForTab(KEYS.text) ?? formatGrid(welcome);
  return { ...read(text, shown), past: recallTexts(KEYS.past), future: recallTexts(KEYS.future) };
}

const store = createStore<EditedMap | undefined>(undefined);

/** The edited map as it is now. It is read from storage when it is first needed. */
export function editedMap(): EditedMap {
  if (!store.get()) store.set(restore());
  return store.get()!;
}

/** A hook: the edited map. */
export function useEditedMap(): EditedMap {
  editedMap();
  return store.use()!;
}

function become(text: string, history: Pick<EditedMap, "past" | "future" | "gesture">): void {
  const before = editedMap();
  const edited = { ...read(text, before.map), ...history };
  store.set(edited);
  keepForTab(KEYS.text, text);
  keepForTab(KEYS.shown, edited.readable ? "" : formatGrid(edited.map));
  for (const list of ["past", "future"] as const) {
    if (edited[list] === before[list]) continue;
    keepForTab(KEYS[list], latest(edited[list], KEPT_UNDO).join(SEPARATOR));
  }
}

/** Replaces the text, as a step that can be undone. */
export function setText(typed: string, gesture?: unknown): void {
  const edited = editedMap(), text = typed.replace(/\r\n?/g, "\n");
  if (text === edited.text) return;
  const continues = gesture !== undefined && gesture === edited.gesture;
  const past = continues ? edited.past : latest([...edited.past, edited.text], UNDO);
  become(text, { past, future: [], gesture });
}

/** Replaces the map, as a step that can be undone. */
export function setMap(map: CityMap, gesture?: unknown): void {
  const edited = editedMap();
  if (map !== edited.map || !edited.readable) setText(formatGrid(map), gesture);
}

/** Takes back the edits of `gesture`, and leaves nothing to redo. */
export function cancelGesture(gesture: unknown): void {
  const { past, gesture: last } = editedMap();
  if (gesture === last) become(past.at(-1)!, { past: past.slice(0, -1), future: [] });
}

export function undo(): void {
  const { text, past, future } = editedMap();
  if (past.length > 0) become(past.at(-1)!, { past: past.slice(0, -1), future: [...future, text] });
}

export function redo(): void {
  const { text, past, future } = editedMap();
  if (future.length === 0) return;
  become(future.at(-1)!, { past: [...past, text], future: future.slice(0, -1) });
}

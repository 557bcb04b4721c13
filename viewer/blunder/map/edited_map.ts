// The map being worked on. Its text is the one truth: the drawing, the walk and the link follow.

import { formatGrid } from "../../../lib/blunder/map/format_map.ts";
import { generateMap } from "../../../lib/blunder/map/generate.ts";
import {
  type CityMap,
  findFault,
  type Position,
  positionOf,
  PUZZLE_SIDES,
} from "../../../lib/blunder/map/map.ts";
import { checkGrid, parseGrid } from "../../../lib/blunder/map/parse_map.ts";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { keepForTab, recallForTab } from "../../shared/storage.ts";
import { createStore } from "../../shared/store.ts";

export interface Draft {
  readonly text: string;
  /** The text's tiles or, while it is not `readable`, the last that could be read. */
  readonly map: CityMap;
  readonly readable: boolean;
  /** Why the robot cannot walk it. */
  readonly problem?: InputError;
  /** The cell to blame for that, if there is one. */
  readonly fault?: Position;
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
const UNDO = { steps: 200, characters: 20_000_000 }, KEPT_UNDO = { steps: 50, characters: 300_000 };

const KEYS = { text: "blunder.text", shown: "blunder.shown", past: "blunder.past" } as const;
/** Parts the kept texts. A text box cannot hold it. */
const SEPARATOR = "\r";

/** The last of `texts`, and as many before it as the limits allow. */
function latest(texts: readonly string[], { steps, characters }: typeof UNDO): string[] {
  let size = 0;
  const tooOld = texts.findLastIndex((text) => (size += text.length) > characters);
  return texts.slice(Math.min(tooOld + 1, texts.length - 1)).slice(-steps);
}

function read(text: string, shown: CityMap): Omit<Draft, "past" | "future"> {
  const grid = outcomeOf(() => parseGrid(text));
  if (grid instanceof InputError) return { text, map: shown, readable: false, problem: grid };
  const { map } = grid, checked = outcomeOf(() => checkGrid(grid));
  if (!(checked instanceof InputError)) return { text, map, readable: true };
  const index = findFault(map)?.index;
  const fault = index === undefined ? undefined : positionOf(map, index);
  return { text, map, readable: true, problem: checked, fault };
}

function restore(): Draft {
  const welcome = generateMap({ seed: WELCOME_SEED, outcome: "booth" });
  const shown = read(recallForTab(KEYS.shown) ?? "", welcome).map;
  const past = recallForTab(KEYS.past) ? recallForTab(KEYS.past)!.split(SEPARATOR) : [];
  return { ...read(recallForTab(KEYS.text) ?? formatGrid(welcome), shown), past, future: [] };
}

const store = createStore<Draft | undefined>(undefined);

/** The draft as it is now. It is read from storage when it is first needed. */
export function currentDraft(): Draft {
  if (!store.get()) store.set(restore());
  return store.get()!;
}

/** A hook: the draft. */
export function useDraft(): Draft {
  currentDraft();
  return store.use()!;
}

function become(text: string, history: Pick<Draft, "past" | "future" | "gesture">): void {
  const before = currentDraft();
  const draft = { ...read(text, before.map), ...history };
  store.set(draft);
  keepForTab(KEYS.text, text);
  keepForTab(KEYS.shown, draft.readable ? "" : formatGrid(draft.map));
  if (draft.past !== before.past) {
    keepForTab(KEYS.past, latest(draft.past, KEPT_UNDO).join(SEPARATOR));
  }
}

/** Replaces the text, as a step that can be undone. */
export function setText(typed: string, gesture?: unknown): void {
  const draft = currentDraft(), text = typed.replace(/\r\n?/g, "\n");
  if (text === draft.text) return;
  const continues = gesture !== undefined && gesture === draft.gesture;
  const past = continues ? draft.past : latest([...draft.past, draft.text], UNDO);
  become(text, { past, future: [], gesture });
}

/** Replaces the map, as a step that can be undone. */
export function setMap(map: CityMap, gesture?: unknown): void {
  const draft = currentDraft();
  if (map !== draft.map || !draft.readable) setText(formatGrid(map), gesture);
}

export function undo(): void {
  const { text, past, future } = currentDraft();
  if (past.length > 0) become(past.at(-1)!, { past: past.slice(0, -1), future: [...future, text] });
}

export function redo(): void {
  const { text, past, future } = currentDraft();
  if (future.length === 0) return;
  become(future.at(-1)!, { past: [...past, text], future: future.slice(0, -1) });
}

// The unfinished games. Each has a key of its own, so a new game never displaces an old one, and two
// tabs never rewrite a shared list.

import { InputError, outcomeOf } from "../../lib/input_error.ts";
import type { Setup } from "../../lib/puzzle/stored/link.ts";
import { parseSave, type Save } from "../../lib/puzzle/stored/save.ts";
import { forget, keptKeys, recall } from "../shared/storage.ts";
import { recallOwnPhoto } from "./choice.ts";
import { forgetPhotos } from "./photo_store.ts";

const PREFIX = "puzzle.game.";

/** A saved game, or why it cannot be read. One that cannot is kept until the player removes it. */
export interface Shelved {
  readonly key: string;
  readonly save: Save | InputError;
}

export function keyOf({ picture, rows, columns, turns, seed }: Setup): string {
  return `${PREFIX}${picture}.${rows}x${columns}.${turns ? "turns" : "upright"}.${seed}`;
}

export function isShelved(setup: Setup): boolean {
  return recall(keyOf(setup)) !== undefined;
}

/** The saved game of a deal, if there is one. */
export function recallSave(setup: Setup): Save | undefined {
  const text = recall(keyOf(setup));
  return text === undefined ? undefined : parseSave(text);
}

/** Every saved game, the last played first. */
export function listShelf(): Shelved[] {
  const playedAt = ({ save }: Shelved): number => save instanceof InputError ? 0 : save.playedAt;
  return keptKeys(PREFIX)
    .map((key) => ({ key, save: outcomeOf(() => parseSave(recall(key) ?? "")) }))
    .sort((a, b) => playedAt(b) - playedAt(a));
}

/** Frees the photos that neither a saved game nor the start screen needs. */
export function tidyPhotos(): void {
  forgetPhotos((name) => name === recallOwnPhoto() || keptKeys(PREFIX + name).length > 0);
}

export function unshelve(key: string): void {
  forget(key);
  tidyPhotos();
}

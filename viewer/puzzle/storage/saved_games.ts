// The unfinished games. Each has a key of its own, so a new game never displaces an old one, and two
// tabs never rewrite a shared list.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { formatGrid } from "../../../lib/puzzle/image/cut.ts";
import type { Setup } from "../../../lib/puzzle/stored/link.ts";
import { formatSave, parseSave, type Save } from "../../../lib/puzzle/stored/save.ts";
import { forget, keep, keptKeys, recall, tryToKeep } from "../../shared/storage.ts";
import { recallOwnPhoto } from "../start/choice.ts";
import { forgetPhotos } from "./photos.ts";

const PREFIX = "puzzle.game.";
/** The key of the last deal that was opened and left with no move. */
const UNTOUCHED = "puzzle.untouched";
/** A line for each game that has ended, the latest first: its ending and its key. */
const ENDED = "puzzle.ended";
const MOST_ENDED = 200;

/** A saved game, or why it cannot be read. One that cannot is kept until the player removes it. */
export interface SavedGame {
  readonly key: string;
  readonly save: Save | InputError;
}

/** How a game ended. It is remembered, so that an address left in the history deals no game. */
export type Ending = "won" | "removed";

export function keyOf(setup: Setup): string {
  const { picture, turns, seed } = setup;
  return `${PREFIX}${picture}.${formatGrid(setup)}.${turns ? "turns" : "upright"}.${seed}`;
}

export function isSaved(setup: Setup): boolean {
  return recall(keyOf(setup)) !== undefined;
}

/** The saved game of a deal, if there is one. */
export function recallSave(setup: Setup): Save | undefined {
  const text = recall(keyOf(setup));
  return text === undefined ? undefined : parseSave(text);
}

function readSavedGame(key: string): SavedGame {
  return { key, save: outcomeOf(() => parseSave(recall(key) ?? "")) };
}

/** Whether a save is of a deal on which no move was ever made. */
export function isUntouched(save: Save | InputError): boolean {
  return !(save instanceof InputError) && save.game.moves.length + save.game.undone.length === 0;
}

/** Every saved game, the last played first, and those with no move after the others. */
export function listSavedGames(): SavedGame[] {
  const playedAt = ({ save }: SavedGame): number => save instanceof InputError ? 0 : save.playedAt;
  const isBegun = ({ save }: SavedGame): number =>
    save instanceof InputError || isUntouched(save) ? 0 : 1;
  return keptKeys(PREFIX).map(readSavedGame)
    .sort((a, b) => isBegun(b) - isBegun(a) || playedAt(b) - playedAt(a));
}

/** Saves a game, and returns whether the browser took it. Of deals with no move, one is kept. */
export function keepSave(save: Save): boolean {
  const key = keyOf(save.setup);
  const earlier = recall(UNTOUCHED);
  if (isUntouched(save) && earlier !== key) {
    if (earlier && isUntouched(readSavedGame(earlier).save)) forget(earlier);
    tryToKeep(UNTOUCHED, key);
  }
  return tryToKeep(key, formatSave(save));
}

/** Frees the photos that neither a saved game nor the start screen needs. */
export function tidyPhotos(): void {
  forgetPhotos((name) => name === recallOwnPhoto() || keptKeys(PREFIX + name).length > 0);
}

function listEndings(): string[][] {
  return recall(ENDED)?.split("\n").map((line) => line.split(" ")) ?? [];
}

/** How the game of a deal ended, unless it has been dealt again since. */
export function endingOf(setup: Setup): Ending | undefined {
  if (isSaved(setup)) return undefined;
  return listEndings().find(([, key]) => key === keyOf(setup))?.[0] as Ending | undefined;
}

/** Notes how a game ended or, with no `ending`, that it is to be dealt again. */
export function setEnding(key: string, ending?: Ending): void {
  const others = listEndings().filter(([, other]) => other !== key);
  const endings = ending ? [[ending, key], ...others] : others;
  keep(ENDED, endings.slice(0, MOST_ENDED).map((words) => words.join(" ")).join("\n"));
}

/** Drops a saved game. */
export function endGame(key: string, ending: Ending): void {
  // Dropped first, which makes room for the rest where storage is nearly full.
  forget(key);
  setEnding(key, ending);
  tidyPhotos();
}

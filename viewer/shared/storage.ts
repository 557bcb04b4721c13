// Small texts that outlast a reload. Where the browser will not keep them, they last for this visit.

import { toast } from "./announce.tsx";

const PREFIX = "gridgames.";
const unsaved = new Map<string, string>();
let isTold = false;
let hasAskedToPersist = false;

/** The text last kept under `key`. */
export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Asks the browser not to clear the storage by itself, as Safari does after a week unvisited. */
export function askToPersist(): void {
  // Some browsers put the question to the user, who should have done something here first.
  if (hasAskedToPersist || !navigator.userActivation.hasBeenActive) return;
  hasAskedToPersist = true;
  navigator.storage?.persist().catch(() => {});
}

/** Keeps `text` under `key`, and returns whether the browser took it. */
export function tryToKeep(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    askToPersist();
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** Keeps `text` under `key`. The first time that the browser refuses, the user is told. */
export function keep(key: string, text: string): void {
  if (tryToKeep(key, text) || isTold) return;
  isTold = true;
  toast("Storage is full or blocked, so a reload may lose your changes.");
}

/** Drops what is kept under `key`. */
export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch { /* Blocked storage holds nothing to drop. */ }
}

/** The keys in use that start with `start`. */
export function keptKeys(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch { /* Blocked storage has no keys. */ }
  return [...keys].filter((key) => key.startsWith(start));
}

/** Like `keep`, but a reload of this tab finds this text even if another tab has kept one since. */
export function keepForTab(key: string, text: string): void {
  keep(key, text);
  try {
    // Removed first, so that a text that does not fit leaves no older one in its place.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, text);
  } catch { /* The copy for all tabs serves instead. */ }
}

/** The text that this tab last kept under `key`, or else that any tab did. */
export function recallForTab(key: string): string | undefined {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? recall(key);
  } catch {
    return recall(key);
  }
}

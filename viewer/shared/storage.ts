// Small texts that outlast a reload. Where the browser will not keep them, they last for this visit.

import { toast } from "./announce.tsx";

const PREFIX = "gridgames.";
const unsaved = new Map<string, string>();

/** The text last kept under `key`. */
export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps `text` under `key`. The first time that the browser refuses, the user is told. */
export function keep(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    if (unsaved.size === 0) toast("Storage is full or blocked, so a reload may lose your changes.");
    unsaved.set(key, text);
  }
}

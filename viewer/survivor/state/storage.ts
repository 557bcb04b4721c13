// The lab's texts in the browser's storage. Each has a key of its own, `survivor.KIND.NAME`, and
// tabs follow each other, so none undoes another's work.

import { forget, keep, keptKeys, recall } from "../../shared/storage.ts";
import { createStore } from "../../shared/store.ts";

/** What is kept about a programmed species, under its name. */
export const CODE_KINDS = ["program", "typescript", "edited", "language", "baseline"] as const;

type Kind = typeof CODE_KINDS[number] | "scenario" | "notes" | "draft";

const changes = createStore(0);

function countChange(): void {
  changes.set(changes.get() + 1);
}

addEventListener("storage", countChange);

/** A hook: a number that grows whenever this tab or another changes what is kept. */
export const useStorageChanges: () => number = changes.use;

export function read(kind: Kind, name: string | number): string | undefined {
  return recall(`survivor.${kind}.${name}`);
}

/** Keeps `text` or, given none, drops what was kept. */
export function write(kind: Kind, name: string | number, text: string | undefined): void {
  if (text === read(kind, name)) return;
  if (text === undefined) forget(`survivor.${kind}.${name}`);
  else keep(`survivor.${kind}.${name}`, text);
  countChange();
}

/** The names under which texts of a kind are kept. */
export function keptNames(kind: Kind): string[] {
  const prefix = `survivor.${kind}.`;
  return keptKeys(prefix).map((key) => key.slice(prefix.length));
}

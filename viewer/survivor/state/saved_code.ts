// The programmed species on this device: the code that last ran, and any edit of it since. Each has
// a key of its own, and tabs follow each other, so none undoes another's work.

import type { Program } from "../../../lib/survivor/programs/program.ts";
import { forget, keep, keptKeys, recall } from "../../shared/storage.ts";
import { createStore } from "../../shared/store.ts";

const RUN = "survivor.program.", EDITED = "survivor.edited.";

const runs = createStore({}), edits = createStore({});
addEventListener("storage", () => runs.set({}));

function namesUnder(prefix: string): string[] {
  return keptKeys(prefix).map((key) => key.slice(prefix.length));
}

/** A hook: a value that is new whenever the code that runs may have changed. */
export const useRunCode: () => object = runs.use;

/** A hook: the names of all species, run or not. It also redraws at each edit. */
export function useCodeNames(): string[] {
  runs.use();
  edits.use();
  return [...new Set([...namesUnder(RUN), ...namesUnder(EDITED)])].sort();
}

/** A species as it last ran. */
export function keptProgram(name: string): Program | undefined {
  const source = recall(RUN + name);
  return source === undefined ? undefined : { file: `${name}.js`, source };
}

/** A species' code as it was last typed. */
export function codeOf(name: string): string | undefined {
  return recall(EDITED + name) ?? recall(RUN + name);
}

export function editCode(name: string, source: string): void {
  keep(EDITED + name, source);
  edits.set({});
}

/** Makes `source` the code that runs or, given none, deletes the species. */
export function keepProgram(name: string, source: string | undefined): void {
  if (source === undefined) forget(RUN + name);
  else keep(RUN + name, source);
  forget(EDITED + name);
  runs.set({});
}

// The programmed species on this device. Each has a key of its own, so tabs never undo each other.

import type { Program } from "../../lib/survivor/programs/program.ts";
import { forget, keep, keptKeys, recall } from "../shared/storage.ts";
import { createStore } from "../shared/store.ts";

const PREFIX = "survivor.program.";
const changes = createStore(0);

/** A hook: the names of the kept species. It also redraws when the code of one changes. */
export function useProgramNames(): string[] {
  changes.use();
  return keptKeys(PREFIX).map((key) => key.slice(PREFIX.length)).sort();
}

export function keptProgram(name: string): Program | undefined {
  const source = recall(PREFIX + name);
  return source === undefined ? undefined : { file: `${name}.js`, source };
}

/** Keeps a species' code or, given none, drops it. */
export function keepProgram(name: string, source: string | undefined): void {
  if (source === undefined) forget(PREFIX + name);
  else keep(PREFIX + name, source);
  changes.set(changes.get() + 1);
}

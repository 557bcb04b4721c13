// The wolf of the last search is kept with the setup that it was found for.

import type { Evolved } from "../../../lib/survivor/evolve/evolve.ts";
import type { EntryFault } from "../../../lib/survivor/faults/entry_fault.ts";
import { hasRandomMoves } from "../../../lib/survivor/scenario/scenario.ts";
import type { Setup } from "../../../lib/survivor/scenario/setup.ts";
import { keep, recall } from "../../shared/storage.ts";

const KEY = "survivor.found";

/** A search that has ended. */
export interface LastSearch {
  readonly found: Evolved;
  readonly faults: readonly EntryFault[];
  /** Whether its figure is of games that this release would play differently. */
  readonly isOutdated?: boolean;
}

export function keepSearch(setup: Setup, search: LastSearch): void {
  keep(KEY, JSON.stringify({ setup: JSON.stringify(setup), ...search }));
}

/** The last search, if it was of this setup. */
export function lastSearch(setup: Setup): LastSearch | undefined {
  const last = JSON.parse(recall(KEY) ?? "{}");
  if (last.setup !== JSON.stringify(setup)) return undefined;
  // Release 0.1.0 kept no faults, and drew random moves unevenly.
  return last.faults ? last : { ...last, faults: [], isOutdated: hasRandomMoves(setup.scenario) };
}

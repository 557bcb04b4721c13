// Notes are kept under the identity of their scenario: its number if it is saved, and otherwise
// its digest, since a built-in or linked scenario never changes.

import { isSameData } from "../../../lib/same_data.ts";
import { digest } from "../../../lib/survivor/digest.ts";
import type { Scenario } from "../../../lib/survivor/scenario/scenario.ts";
import { NO_NOTES, type Notes, notesFor } from "./notes.ts";
import { read, write } from "./storage.ts";

interface Owner {
  readonly saved: number | undefined;
  readonly scenario: Scenario;
}

function keyOf({ saved, scenario }: Owner): string | number {
  return saved ?? digest(JSON.stringify(scenario));
}

export function savedNotes(owner: Owner): Notes {
  return JSON.parse(read("notes", keyOf(owner)) ?? "null") ?? NO_NOTES;
}

export function saveNotes(owner: Owner, notes: Notes): void {
  const kept = notesFor(owner.scenario, notes);
  write("notes", keyOf(owner), isSameData(kept, NO_NOTES) ? undefined : JSON.stringify(kept));
}

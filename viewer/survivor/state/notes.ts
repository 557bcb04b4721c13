// What the lab remembers about one scenario that is no part of it. A note on a species follows it
// when it is renamed, and goes when it is removed.

import type { Scenario } from "../../../lib/survivor/scenario/scenario.ts";
import type { Move, Species } from "../../../lib/survivor/scenario/species.ts";

/** Text that was typed and refused. */
export interface Draft {
  readonly text: string;
  readonly problem: string;
  /** The value that it was typed over. It shows only while its field has that value. */
  readonly over: string;
}

/** The notes on one species. */
export interface SpeciesNotes {
  readonly nameDraft?: Draft;
  readonly moveDraft?: Draft;
  /** Its last move of each kind, so that trying another kind loses nothing. */
  readonly route?: Move;
  readonly anyOf?: Move;
  /** The design that later ones are compared with. */
  readonly baseline?: Species;
}

/** The notes on one scenario. */
export interface Notes {
  /** The draft of the whole scenario as a file. */
  readonly fileDraft?: Draft;
  readonly species: readonly (SpeciesNotes & { readonly name: string })[];
}

export const NO_NOTES: Notes = { species: [] };

export function notesOn(notes: Notes, name: string): SpeciesNotes {
  return notes.species.find((each) => each.name === name) ?? {};
}

/** Changes the notes on a species. A `name` among the changes renames it. */
export function withSpeciesNotes(
  notes: Notes,
  name: string,
  changes: SpeciesNotes & { readonly name?: string },
): Notes {
  const changed = { ...notesOn(notes, name), name, ...changes };
  const others = notes.species.filter((each) => each.name !== name && each.name !== changed.name);
  return { ...notes, species: [...others, changed] };
}

/** The notes, less those on species that the scenario does not have. */
export function notesFor({ species }: Scenario, notes: Notes): Notes {
  const names = species.map(({ name }) => name);
  return { ...notes, species: notes.species.filter(({ name }) => names.includes(name)) };
}

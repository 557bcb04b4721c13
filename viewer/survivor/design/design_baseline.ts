import type { Species } from "../../../lib/survivor/scenario/species.ts";
import { excerpt } from "../../../lib/text.ts";
import { toastRefusal } from "../../shared/announce.tsx";
import type { Lab } from "../state/lab.ts";
import { type Notes, notesOn, withSpeciesNotes } from "../state/notes.ts";
import type { Baseline } from "../tournament/baseline.tsx";
import { describeAttack, withSpecies } from "./edits.ts";
import { moveText } from "./moves.ts";

/** The baseline of the scenario's species at `index`. It is kept in the scenario's notes. */
export function designBaseline(lab: Lab, index: number): Baseline {
  const { scenario } = lab.link;
  const species = scenario.species[index];
  const { name } = species;
  const kept = notesOn(lab.notes, name).baseline;
  const restored = kept && withSpecies(scenario, index, { ...kept, name });

  function notesWith(baseline: Species | undefined): Notes {
    return withSpeciesNotes(lab.notes, name, { baseline });
  }

  return {
    setup: restored && { ...lab.setup, scenario: restored },
    description: kept && `${excerpt(moveText(kept.move), 40)}, with ${describeAttack(kept.attack)}`,
    keep: () => lab.setNotes(notesWith(species)),
    swap: () => toastRefusal(() => lab.edit(restored!, { notes: notesWith(species) })),
    drop: () => lab.setNotes(notesWith(undefined)),
  };
}

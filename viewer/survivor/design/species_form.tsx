import type { JSX } from "preact";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { rosterOf } from "../../../lib/survivor/scenario/setup.ts";
import { readSpecies, type Species } from "../../../lib/survivor/scenario/species.ts";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { Segmented } from "../../shared/controls/segmented.tsx";
import { useTheme } from "../../shared/theme.ts";
import { looksOf } from "../board/looks.ts";
import type { Lab } from "../state/lab.ts";
import { notesOn, type SpeciesNotes, withSpeciesNotes } from "../state/notes.ts";
import { AttackSliders } from "./attack_sliders.tsx";
import { DraftField } from "./draft_field.tsx";
import { withSpecies } from "./edits.ts";
import { FIRST_MOVES, type MoveKind, moveKind, moveText, typedMove } from "./moves.ts";
import { RoutePreview } from "./route_preview.tsx";

const KINDS = [["route", "Route"], ["anyOf", "Random step"], ["teleport", "Teleport"]] as const;

const MOVE_LABELS = {
  route: "Steps: N, E, S, W or a dot, as in S4 E",
  anyOf: "Moves, as [east, south]",
};

/** The name, count, move and attack of the scenario's species at `index`. */
export function SpeciesForm({ lab, index }: { lab: Lab; index: number }): JSX.Element {
  const { scenario } = lab.link;
  const species = scenario.species[index];
  const { name, count, move, attack } = species;
  const kind = moveKind(move);
  const notes = notesOn(lab.notes, name);

  function change(
    changes: Partial<Record<keyof Species, unknown>>,
    { control, ...noted }: SpeciesNotes & { control?: string } = {},
  ): Species {
    const changed = readSpecies({ ...species, ...changes });
    lab.edit(withSpecies(scenario, index, changed), {
      control: control && `${index} ${control}`,
      notes: withSpeciesNotes(lab.notes, name, { ...noted, name: changed.name }),
    });
    return changed;
  }

  function note(changes: SpeciesNotes): void {
    lab.setNotes(withSpeciesNotes(lab.notes, name, changes));
  }

  function takeName(name: string): string {
    return change({ name }, { control: "name", nameDraft: undefined }).name;
  }

  function takeMove(text: string): string {
    const changed = change({ move: typedMove(text, kind) }, {
      control: kind,
      moveDraft: undefined,
    });
    return moveText(changed.move);
  }

  function chooseKind(chosen: MoveKind): void {
    const earlier = chosen === "teleport" ? undefined : notes[chosen];
    change({ move: earlier ?? FIRST_MOVES[chosen] }, kind === "teleport" ? {} : { [kind]: move });
  }

  return (
    <>
      <div class="row lab-top">
        <DraftField
          label="Name"
          value={name}
          draft={notes.nameDraft}
          onInput={takeName}
          onRefuse={(nameDraft) => note({ nameDraft })}
        />
        <NumberField
          label="Animals"
          value={count}
          min={1}
          max={LIMITS.animals}
          onChange={(count) => change({ count })}
        />
      </div>
      <Segmented label="How it moves" options={KINDS} value={kind} onChange={chooseKind} />
      <div class="lab-design">
        <div class="stack">
          {kind !== "teleport" && (
            <DraftField
              label={MOVE_LABELS[kind]}
              value={moveText(move)}
              draft={notes.moveDraft}
              onInput={takeMove}
              onRefuse={(moveDraft) => note({ moveDraft })}
            />
          )}
          <AttackSliders
            weights={attack}
            onChange={(attack, control) => change({ attack }, { control })}
          />
        </div>
        <RoutePreview move={move} look={looksOf(rosterOf(lab.setup), useTheme())[index]} />
      </div>
    </>
  );
}

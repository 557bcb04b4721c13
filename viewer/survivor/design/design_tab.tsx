import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rosterOf } from "../../../lib/survivor/scenario/setup.ts";
import { SPECIES, type Species, USUAL_COUNT } from "../../../lib/survivor/scenario/species.ts";
import { toast, toastRefusal } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { useTheme } from "../../shared/theme.ts";
import { unusedName, withSpecies } from "./edits.ts";
import type { Bench } from "../state/lab.ts";
import { looksOf } from "../board/looks.ts";
import { Score } from "../tournament/score.tsx";
import { SpeciesForm } from "./species_form.tsx";

const NEW_WOLF: Species = {
  name: "my-wolf",
  count: USUAL_COUNT,
  move: "N2 E2 S2 W2",
  attack: { rock: 1, paper: 1, scissors: 1 },
};

/** Adds, changes and removes the scenario's species. */
export function SpeciesTab({ bench }: { bench: Bench }): JSX.Element {
  const { scenario } = bench.lab, roster = rosterOf(bench.setup);
  const names = roster.map(({ name }) => name);
  const [chosen, choose] = useState(Infinity);
  const index = Math.min(chosen, scenario.species.length - 1), species = scenario.species[index];
  const absent = SPECIES.filter(({ name }) => !names.includes(name));

  function add(species: Species): void {
    const added = { ...species, name: unusedName(species.name, names) };
    toastRefusal(() => bench.edit(withSpecies(scenario, scenario.species.length, added)));
    choose(Infinity);
  }

  function remove(): void {
    bench.edit(withSpecies(scenario, index), { step: "large" });
    toast(`Removed ${species.name}. Your browser's Back button restores it.`);
  }

  return (
    <>
      <div class="row lab-picker">
        <select
          aria-label="Species to edit"
          value={index}
          onChange={({ currentTarget }) => {
            const value = Number(currentTarget.value);
            if (value < 0) add(absent[~value]);
            else choose(value);
          }}
        >
          {scenario.species.map(({ name }, i) => <option key={i} value={i}>{name}</option>)}
          {absent.map(({ name }, i) => <option key={name} value={~i}>Add {name}</option>)}
        </select>
        <Button
          icon="trash"
          label="Remove this species"
          disabled={scenario.species.length === 1}
          onClick={remove}
        />
        <Button kind="primary" icon="plus" onClick={() => add(NEW_WOLF)}>New wolf</Button>
      </div>
      <SpeciesForm
        key={index}
        species={species}
        look={looksOf(roster, useTheme())[index]}
        onChange={(changed) => bench.edit(withSpecies(scenario, index, changed))}
      />
      <Score bench={bench} name={species.name} />
    </>
  );
}

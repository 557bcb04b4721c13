import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SPECIES, type Species, USUAL_COUNT } from "../../../lib/survivor/scenario/species.ts";
import { toast, toastRefusal } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import type { ToolProps } from "../tool_props.ts";
import { Score } from "../tournament/score.tsx";
import { designBaseline } from "./design_baseline.ts";
import { unusedName, withSpecies } from "./edits.ts";
import { FIRST_MOVES } from "./moves.ts";
import { SpeciesForm } from "./species_form.tsx";

const NEW_WOLF: Species = {
  name: "my-wolf",
  count: USUAL_COUNT,
  move: FIRST_MOVES.route,
  attack: { rock: 1, paper: 1, scissors: 1 },
};

/** Adds, changes and removes the scenario's species. */
export function DesignTab(props: ToolProps): JSX.Element {
  const { lab } = props;
  const { scenario, programs } = lab.link;
  const names = [...scenario.species, ...programs].map(({ name }) => name);
  const [chosen, choose] = useState(Infinity);
  const index = Math.min(chosen, scenario.species.length - 1);
  const species = scenario.species.at(index);
  const absent = SPECIES.filter(({ name }) => !names.includes(name));

  function add(species: Species): void {
    const added = { ...species, name: unusedName(species.name, names) };
    toastRefusal(() => lab.edit(withSpecies(scenario, scenario.species.length, added)));
    choose(Infinity);
  }

  function pick(value: string): void {
    const builtIn = absent.find(({ name }) => name === value);
    if (builtIn) add(builtIn);
    else choose(Number(value));
  }

  function remove(): void {
    lab.edit(withSpecies(scenario, index));
    toast(`Removed ${species!.name}. Your browser's Back button restores it.`);
  }

  return (
    <>
      <div class="row lab-picker">
        <select
          aria-label="Species to edit"
          value={index}
          onChange={({ currentTarget }) => pick(currentTarget.value)}
        >
          {scenario.species.map(({ name }, i) => <option key={i} value={i}>{name}</option>)}
          {absent.map(({ name }) => <option key={name} value={name}>Add {name}</option>)}
        </select>
        <Button icon="trash" label="Remove this species" disabled={!species} onClick={remove} />
        <Button kind="primary" icon="plus" onClick={() => add(NEW_WOLF)}>New wolf</Button>
      </div>
      {species && (
        <>
          <SpeciesForm key={index} lab={lab} index={index} />
          <Score
            {...props}
            name={species.name}
            baseline={designBaseline(lab, index)}
          />
        </>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  roster: readonly { readonly name: string }[];
  species: number;
  onChange: (species: number) => void;
}

/** A choice of one species of a roster. */
export function SpeciesMenu({ label, roster, species, onChange }: Props): JSX.Element {
  return (
    <select
      aria-label={label}
      value={species}
      onChange={(event) => onChange(event.currentTarget.selectedIndex)}
    >
      {roster.map(({ name }, i) => <option key={name} value={i}>{name}</option>)}
    </select>
  );
}

/** A hook: a chosen species, which stays chosen as others come and go. At first it is the last. */
export function useChosenSpecies(roster: Props["roster"]): [number, (species: number) => void] {
  const [chosenName, setChosenName] = useState<string>();
  const chosen = roster.findIndex(({ name }) => name === chosenName);
  return [
    chosen < 0 ? roster.length - 1 : chosen,
    (species) => setChosenName(roster[species].name),
  ];
}

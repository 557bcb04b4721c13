import type { JSX } from "preact";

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

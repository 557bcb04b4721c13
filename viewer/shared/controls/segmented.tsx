import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  /** The group's name, for screen readers. */
  label: string;
  options: readonly (readonly [value: T, text: ComponentChildren])[];
  value: T | undefined;
  onChange: (value: T) => void;
}

/** A choice of one among a few, side by side. */
export function Segmented<T>({ label, options, value, onChange }: Props<T>): JSX.Element {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {options.map(([option, text], i) => (
        <label key={i}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { parseWholeNumber } from "../../../lib/whole_number.ts";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  /** It may refuse the value with an `InputError`. */
  onChange: (value: number) => void;
}

/** A whole number, taken on Enter or on leaving. A refused one stays, with the cause under it. */
export function NumberField({ label, value, min, max, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();

  function reset(): void {
    setTyped(undefined);
    setProblem(undefined);
  }
  useLayoutEffect(reset, [value]);

  function commit(text: string): void {
    const outcome = outcomeOf(() => {
      const number = parseWholeNumber(text, { name: label, min, max });
      if (number !== value) onChange(number);
    });
    if (outcome instanceof InputError) setProblem(outcome.message);
    else reset();
  }

  return (
    <div class="field number">
      <label class="field">
        {label}
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={typed ?? value}
          data-typing={typed}
          aria-invalid={problem !== undefined}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => commit(event.currentTarget.value)}
        />
      </label>
      {problem && <span class="problem" role="alert">{problem}</span>}
    </div>
  );
}

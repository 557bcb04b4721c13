import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { Button } from "../../shared/controls/button.tsx";
import { forget, keep, recall } from "../../shared/storage.ts";

/** Text that was refused. It is kept in storage. */
interface Refused {
  readonly text: string;
  readonly problem: string;
}

/** Text that was taken. It is shown as it was typed for as long as its `value` stands. */
interface Taken {
  readonly text: string;
  readonly value: string;
}

interface Props {
  label: string;
  /** Tells this field's kept draft from those of others. */
  draftKey: string;
  value: string;
  rows?: number;
  /** Takes the text, and returns the `value` that it comes to; or refuses with an `InputError`. */
  onInput: (text: string) => string;
}

/** Text that takes effect as it is typed. What is refused stays, even after a reload. */
export function DraftField({ label, draftKey, value, rows, onInput }: Props): JSX.Element {
  const key = `survivor.draft.${draftKey}`;
  const [taken, setTaken] = useState<Taken>();
  const refused: Refused | null = JSON.parse(recall(key) ?? "null");
  const text = refused?.text ?? (taken?.value === value ? taken.text : value);
  const problem = refused?.problem;

  function take(text: string): void {
    const outcome = outcomeOf(() => onInput(text));
    if (outcome instanceof InputError) {
      keep(key, JSON.stringify({ text, problem: outcome.message } satisfies Refused));
      setTaken({ text: value, value });
    } else {
      forget(key);
      setTaken({ text, value: outcome });
    }
  }

  const props = {
    value: text,
    spellcheck: false,
    autocapitalize: "off" as const,
    "aria-invalid": problem !== undefined,
    onInput: (event: Event) => take((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="field lab-draft">
      <label class="field">
        {label}
        {rows ? <textarea rows={rows} {...props} /> : <input type="text" {...props} />}
      </label>
      <span class="problem" role="status">
        {problem}
        {problem && (
          <Button kind="quiet" icon="undo" onClick={() => take(value)}>Discard this text</Button>
        )}
      </span>
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, outcomeOf } from "../../lib/input_error.ts";
import { Button } from "../shared/button.tsx";
import { forget, keep, recall } from "../shared/storage.ts";

/** Text as it was typed, and the value that stood when it was. */
interface Draft {
  readonly text: string;
  readonly value: string;
  readonly problem?: string;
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
  const [typed, setTyped] = useState<Draft>();
  const draft: Draft | undefined = JSON.parse(recall(key) ?? "null") ?? typed;
  const { text, problem } = draft?.problem || draft?.value === value
    ? draft
    : { text: value, problem: undefined };

  function take(text: string): void {
    const outcome = outcomeOf(() => onInput(text));
    const refused = outcome instanceof InputError;
    const next = refused ? { text, value, problem: outcome.message } : { text, value: outcome };
    if (refused) keep(key, JSON.stringify(next));
    else forget(key);
    setTyped(refused ? { text: value, value } : next);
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

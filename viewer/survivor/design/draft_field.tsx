import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { Button } from "../../shared/controls/button.tsx";
import type { Draft } from "../state/notes.ts";

interface Props {
  label: string;
  value: string;
  rows?: number;
  draft: Draft | undefined;
  /** Takes the text, drops the draft and returns the new `value`; or throws an `InputError`. */
  onInput: (text: string) => string;
  onRefuse: (draft: Draft) => void;
}

/** Text that takes effect as it is typed. What is refused stays as a draft, with the cause. */
export function DraftField(props: Props): JSX.Element {
  const { label, value, rows, onInput, onRefuse } = props;
  const draft = props.draft?.over === value ? props.draft : undefined;
  // Text that was taken shows as it was typed, not as it was tidied, while its value stands.
  const [taken, setTaken] = useState<{ text: string; value: string }>();

  function take(text: string): void {
    const outcome = outcomeOf(() => onInput(text));
    if (outcome instanceof InputError) onRefuse({ text, problem: outcome.message, over: value });
    else setTaken({ text, value: outcome });
  }

  const attributes = {
    value: draft?.text ?? (taken?.value === value ? taken.text : value),
    spellcheck: false,
    autocapitalize: "off" as const,
    "aria-invalid": draft !== undefined,
    onInput: (event: Event) => take((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="field lab-draft">
      <label class="field">
        {label}
        {rows ? <textarea rows={rows} {...attributes} /> : <input type="text" {...attributes} />}
      </label>
      <span class="problem" role="status">
        {draft?.problem}
        {draft && (
          <Button kind="quiet" icon="undo" onClick={() => take(value)}>Discard this text</Button>
        )}
      </span>
    </div>
  );
}

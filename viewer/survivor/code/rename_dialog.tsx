import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Dialog } from "../../shared/controls/dialog.tsx";
import { Notice } from "../../shared/controls/notice.tsx";

interface Props {
  file: string;
  /** It may refuse with an `InputError`. */
  onRename: (file: string) => void;
  onClose: () => void;
}

/** Asks for a programmed species' new name. */
export function RenameDialog({ file, onRename, onClose }: Props): JSX.Element {
  const [typed, setTyped] = useState(file);
  const [problem, setProblem] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    const outcome = outcomeOf(() => onRename(typed));
    if (outcome instanceof InputError) setProblem(outcome.message);
    else onClose();
  }

  return (
    <Dialog title="Rename the species" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          File name: .ts for TypeScript, .js for JavaScript
          <input
            type="text"
            spellcheck={false}
            autocapitalize="off"
            maxLength={255}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        {problem && <Notice tone="error">{problem}</Notice>}
        <div class="row end">
          <Button onClick={onClose}>Cancel</Button>
          <Button kind="primary" type="submit">Rename</Button>
        </div>
      </form>
    </Dialog>
  );
}

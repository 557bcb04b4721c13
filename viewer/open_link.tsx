import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, outcomeOf } from "../lib/input_error.ts";
import { parsePastedLink } from "../lib/link.ts";
import { openLink } from "./shared/address.ts";
import { Button } from "./shared/controls/button.tsx";
import { Dialog } from "./shared/controls/dialog.tsx";
import { Notice } from "./shared/controls/notice.tsx";

/** Opens a link made by another copy of the viewer, whose address would not work on this device. */
export function OpenLink(): JSX.Element {
  const [text, setText] = useState<string>();
  const [problem, setProblem] = useState<string>();

  function close(): void {
    setText(undefined);
    setProblem(undefined);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const link = outcomeOf(() => parsePastedLink(text ?? ""));
    if (link instanceof InputError) return setProblem(link.message);
    openLink(link);
    close();
  }

  return (
    <>
      <Button kind="quiet" icon="link" label="Open a link" onClick={() => setText("")} />
      {text !== undefined && (
        <Dialog title="Open a link" onClose={close}>
          <form class="stack" onSubmit={submit}>
            <label class="field">
              Paste a link from any copy of the viewer
              <input
                type="text"
                required
                spellcheck={false}
                value={text}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            </label>
            {problem && <Notice tone="error">{problem}</Notice>}
            <div class="row end">
              <Button onClick={close}>Cancel</Button>
              <Button kind="primary" type="submit">Open</Button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/button.tsx";
import { Question } from "../../shared/controls/question.tsx";
import type { Lab } from "../state/lab.ts";
import { type Code, codeNames, fileOf, saveCode } from "../state/saved_code.ts";
import { playingAs, remove, rename } from "./actions.ts";
import { RenameDialog } from "./rename_dialog.tsx";
import { starterFor } from "./starter.ts";

interface Props {
  lab: Lab;
  /** The species in the editor, which may be the starter and not yet saved. */
  code: Code;
  onChoose: (name: string) => void;
}

/** Chooses, renames, deletes and adds programmed species. */
export function CodePicker({ lab, code, onChoose }: Props): JSX.Element {
  const [asking, ask] = useState<"rename" | "delete">();
  const names = codeNames();

  function add(): void {
    const starter = starterFor(lab);
    saveCode(starter);
    onChoose(starter.name);
  }

  function labelOf(name: string): string {
    const linked = playingAs(lab, name)?.name;
    if (linked === undefined) return name;
    return linked === name ? `${name} (playing)` : `${name} (playing as ${linked})`;
  }

  return (
    <div class="row lab-picker">
      <select
        aria-label="Programmed species"
        value={code.name}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        {(names.length > 0 ? names : [code.name]).map((name) => (
          <option key={name} value={name}>{labelOf(name)}</option>
        ))}
      </select>
      <Button icon="pencil" label="Rename this species" onClick={() => ask("rename")} />
      <Button
        icon="trash"
        label="Delete this code"
        disabled={names.length === 0}
        onClick={() => ask("delete")}
      />
      <Button icon="plus" onClick={add}>New</Button>
      {asking === "rename" && (
        <RenameDialog
          file={fileOf(code)}
          onRename={(file) => onChoose(rename(lab, code, file))}
          onClose={() => ask(undefined)}
        />
      )}
      {asking === "delete" && (
        <Question
          title={`Delete ${code.name}?`}
          answers={{ Keep(): void {}, Delete: () => remove(lab, code.name) }}
          onClose={() => ask(undefined)}
        >
          Its code is kept nowhere else, unless you have downloaded it.
        </Question>
      )}
    </div>
  );
}

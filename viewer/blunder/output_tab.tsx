import type { JSX } from "preact";
import type { Diagnosis } from "../../lib/blunder/diagnose.ts";
import { Button } from "../shared/button.tsx";
import { Notice } from "../shared/notice.tsx";
import { cue } from "./cue.ts";
import { TextBox } from "./text_box.tsx";
import type { Work } from "./work.ts";
import { WorkNotice } from "./work_notice.tsx";

interface Props {
  output: string;
  onOutput: (output: string) => void;
  /** The check of the output, or nothing while there is no walk to check it against. */
  check: Work<Diagnosis | undefined> | undefined;
}

function Finding({ check }: { check: Work<Diagnosis | undefined> }): JSX.Element {
  if (check.state !== "done") return <WorkNotice name="Checking" work={check} />;
  const { result } = check;
  if (!result) return <Notice tone="success">That is the right answer for this map.</Notice>;
  return (
    <Notice tone="error">
      <div class="stack">
        <p>
          <b>{result.finding}</b> {result.rule}
        </p>
        <div>
          <Button icon="eye" onClick={() => cue.set({ move: result.move })}>Go there</Button>
        </div>
      </div>
    </Notice>
  );
}

/** A box for a program's output, and the first thing that is wrong with it. */
export function OutputTab({ output, onOutput, check }: Props): JSX.Element {
  return (
    <div class="stack">
      <label class="field">
        Run your solution on this map, and paste what it prints
        <TextBox rows={6} placeholder="One move a line, or LOOP" text={output} onText={onOutput} />
      </label>
      {check && output.trim() !== "" && <Finding check={check} />}
    </div>
  );
}

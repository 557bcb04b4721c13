import type { JSX } from "preact";
import type { Diagnosis } from "../../../lib/blunder/explain/diagnose.ts";
import { toast } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { forget, keep, recall } from "../../shared/storage.ts";
import { createStore, type Store } from "../../shared/store.ts";
import { cue } from "../walk/seek.ts";
import { currentDraft } from "../map/edited_map.ts";
import { TextBox } from "../text_box.tsx";
import type { Work } from "../walk/walk_tasks.ts";
import { WorkNotice } from "../walk/task_notice.tsx";

const KEY = "blunder.output";
/** A longer output would crowd the maps and saved games out of storage. */
const LONGEST_KEPT = 500_000;

/** What the user's program printed. */
export const pastedOutput: Store<string> = createStore(recall(KEY) ?? "");

/** The map's text when the output was last changed. */
let pastedFor: string | undefined;

function setOutput(text: string): void {
  pastedFor = currentDraft().text;
  pastedOutput.set(text);
  if (text.length <= LONGEST_KEPT) return void keep(KEY, text);
  forget(KEY);
  toast("This output is too long to keep over a reload.");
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

/** A box for a program's output, and the first thing that is wrong with it, once there is a `check`. */
export function OutputTab(
  { check }: { check: Work<Diagnosis | undefined> | undefined },
): JSX.Element {
  const output = pastedOutput.use(), isGiven = output.trim() !== "";
  const isOld = pastedFor !== undefined && pastedFor !== currentDraft().text;
  return (
    <div class="stack">
      <label class="field">
        Run your solution on this map, and paste what it prints
        <TextBox rows={6} placeholder="One move a line, or LOOP" text={output} onText={setOutput} />
      </label>
      {isGiven && isOld && <Notice>The map has changed since this output was pasted.</Notice>}
      {isGiven && check && <Finding check={check} />}
    </div>
  );
}

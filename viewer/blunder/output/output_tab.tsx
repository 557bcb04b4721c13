import type { JSX } from "preact";
import type { Diagnosis } from "../../../lib/blunder/explain/diagnose.ts";
import type { CityMap } from "../../../lib/blunder/map/map.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { openMap } from "../address.tsx";
import { isSameMap } from "../map/edited_map.ts";
import { TextBox } from "../text_box.tsx";
import { seek } from "../walk/seek.ts";
import { TaskNotice } from "../walk/task_notice.tsx";
import type { WalkTask } from "../walk/walk_tasks.ts";
import { type PastedOutput, pastedOutput, setOutput } from "./pasted_output.ts";

function Finding({ check }: { check: WalkTask<Diagnosis> }): JSX.Element {
  const { done, result } = check;
  if (!done) return <TaskNotice name="Checking" task={check} />;
  if (!result) return <Notice tone="success">That is the right answer for this map.</Notice>;
  return (
    <Notice tone="error">
      <div class="stack">
        <p>
          <b>{result.finding}</b> {result.rule}
        </p>
        <div>
          <Button icon="eye" onClick={() => seek(result.move)}>Go there</Button>
        </div>
      </div>
    </Notice>
  );
}

function OtherMap({ output, shown }: { output: PastedOutput; shown: CityMap }): JSX.Element {
  const { text, map } = output;
  return (
    <Notice>
      <div class="stack">
        <p>This output {map ? "was" : "may have been"} pasted for another map.</p>
        <div class="row">
          {map && <Button onClick={() => openMap(map)}>Open its map</Button>}
          <Button onClick={() => setOutput(text, shown)}>Check it on this map</Button>
        </div>
      </div>
    </Notice>
  );
}

/** A box for a program's output on `map`, and the first thing that is wrong with it. */
export function OutputTab(
  { map, check }: { map: CityMap; check: WalkTask<Diagnosis> | undefined },
): JSX.Element {
  const output = pastedOutput.use();
  return (
    <div class="stack">
      <label class="field">
        Run your solution on this map, and paste what it prints
        <TextBox
          rows={6}
          placeholder="One move a line, or LOOP"
          text={output.text}
          onText={(text) => setOutput(text, map)}
        />
      </label>
      {output.text.trim() !== "" &&
        (isSameMap(output.map, map)
          ? check && <Finding check={check} />
          : <OtherMap output={output} shown={map} />)}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PageProps } from "../shared/address.ts";
import { Notice } from "../shared/controls/notice.tsx";
import { Segmented } from "../shared/controls/segmented.tsx";
import { Actions } from "./actions.tsx";
import { useAddress } from "./address.ts";
import { cue } from "./walk/seek.ts";
import { Debugger } from "./walk/player.tsx";
import { redo, undo, useDraft } from "./map/edited_map.ts";
import { Gallery } from "./map/gallery.tsx";
import { GenerateTab } from "./map/generate_tab.tsx";
import { MapTab } from "./map/map_tab.tsx";
import { OutputTab, pastedOutput } from "./output/output_tab.tsx";
import { Tools } from "./board/brushes.tsx";
import { useDiagnosis, useRecording } from "./walk/walk_tasks.ts";
import { WorkNotice } from "./walk/task_notice.tsx";

const TABS = [["map", "Map"], ["output", "Your output"], ["generate", "Generate"]] as const;

/** Undo and redo, but where a text field has its own. */
function hearShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const typing = (event.target as Element).matches("textarea, [type=text]");
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

/** Blunder's debugger. */
export function Page({ fields }: PageProps): JSX.Element {
  const draft = useDraft(), { map, problem } = draft;
  const linkProblem = useAddress(fields, map);
  const walking = useRecording(problem ? undefined : map);
  const recording = walking.state === "done" ? walking.result : undefined;
  const [tab, setTab] = useState<typeof TABS[number][0]>("map");
  const output = pastedOutput.use();
  const check = useDiagnosis(tab === "output" ? recording : undefined, output);
  const diagnosis = check.state === "done" ? check.result : undefined;

  // A new output jumps to its mistake. A new map with the old output does not.
  const jumpedFor = useRef(output);
  useEffect(() => {
    if (check.state !== "done" || jumpedFor.current === output) return;
    jumpedFor.current = output;
    if (diagnosis) cue.set({ move: diagnosis.move });
  }, [check.state, output]);

  useEffect(() => {
    addEventListener("keydown", hearShortcut);
    return () => removeEventListener("keydown", hearShortcut);
  }, []);

  const obstacle = (
    <section class="panel blunder-robot" aria-label="The robot">
      <h2>{problem ? "The map is not valid" : "A long walk"}</h2>
      {problem && (
        <p class="problem">{tab === "map" ? "The cause is under its text." : problem.message}</p>
      )}
      <WorkNotice name="Walking" work={walking} />
    </section>
  );
  return (
    <>
      <div class="page-head">
        <h1>Blunder</h1>
        <p>Follow the robot, and find your solution's bug.</p>
        <Actions draft={draft} recording={recording} />
      </div>
      {linkProblem && <Notice tone="error">{linkProblem}</Notice>}
      <Debugger {...{ draft, recording, diagnosis, obstacle }} tools={<Tools />}>
        <section class="panel" aria-label="Map, output and generator">
          <Segmented label="Panel" options={TABS} value={tab} onChange={setTab} />
          {tab === "map" && <MapTab draft={draft} />}
          {tab === "output" && <OutputTab check={recording && check} />}
          {tab === "generate" && <GenerateTab />}
        </section>
      </Debugger>
      {useMemo(() => <Gallery />, [])}
    </>
  );
}

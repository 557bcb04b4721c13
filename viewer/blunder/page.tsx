import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PageProps } from "../shared/address.ts";
import { Notice } from "../shared/controls/notice.tsx";
import { Segmented } from "../shared/controls/segmented.tsx";
import { keepForTab, recallForTab } from "../shared/storage.ts";
import { Actions } from "./actions.tsx";
import { useAddress } from "./address.ts";
import { Brushes } from "./board/brushes.tsx";
import { CodeTab } from "./code/code_tab.tsx";
import { lastVerdict, useJudging } from "./code/judging.ts";
import { isSameMap, useEditedMap } from "./map/edited_map.ts";
import { Gallery } from "./map/gallery.tsx";
import { GenerateTab } from "./map/generate_tab.tsx";
import { MapTab } from "./map/map_tab.tsx";
import { useUndoKeys } from "./map/undo_keys.ts";
import { OutputTab } from "./output/output_tab.tsx";
import { pastedOutput } from "./output/pasted_output.ts";
import { Player } from "./walk/player.tsx";
import { seek } from "./walk/seek.ts";
import { TaskNotice } from "./walk/task_notice.tsx";
import { useDiagnosis, useRecording } from "./walk/walk_tasks.ts";

const TABS = [["map", "Map"], ["code", "Your code"], ["output", "Your output"], [
  "generate",
  "Generate",
]] as const;
const TAB_KEY = "blunder.tab";

type Tab = typeof TABS[number][0];

function useTab(): [Tab, (tab: Tab) => void] {
  const [tab, setTab] = useState(() => (recallForTab(TAB_KEY) ?? "map") as Tab);
  function choose(chosen: Tab): void {
    setTab(chosen);
    keepForTab(TAB_KEY, chosen);
  }
  return [tab, choose];
}

/** Blunder's debugger. */
export function Page({ fields }: PageProps): JSX.Element {
  const edited = useEditedMap();
  const { map, problem } = edited;
  const linkProblem = useAddress(fields, map);
  const walking = useRecording(problem ? undefined : map);
  const recording = walking.result;
  const [tab, setTab] = useTab();
  const output = pastedOutput.use();
  const isChecked = tab === "output" && isSameMap(output.map, map);
  const check = useDiagnosis(isChecked ? recording : undefined, output.text);
  const diagnosis = check.result;
  const judging = useJudging();
  const example = lastVerdict.use()?.report?.example;
  const wrongWalk = tab !== "output" && isSameMap(example?.map, map) ? example : diagnosis;
  useUndoKeys();

  // Only a new output jumps to its mistake, so that a reload keeps the paused move.
  const jumpedFor = useRef(output);
  useEffect(() => {
    if (!diagnosis || jumpedFor.current === output) return;
    jumpedFor.current = output;
    seek(diagnosis.move);
  }, [diagnosis]);

  const obstacle = (
    <section class="panel blunder-robot" aria-label="The robot">
      <h2>{problem ? "The map is not valid" : "A long walk"}</h2>
      {problem && (
        <p class="problem">{tab === "map" ? "The cause is under its text." : problem.message}</p>
      )}
      <TaskNotice name="Walking" task={walking} />
    </section>
  );
  return (
    <>
      <div class="page-head blunder-head">
        <h1>Blunder</h1>
        <p>Follow the robot, and find your solution's bug.</p>
        <Actions edited={edited} recording={recording} />
      </div>
      {linkProblem && <Notice tone="error">{linkProblem}</Notice>}
      <Player {...{ edited, recording, wrongWalk, obstacle }} brushes={<Brushes />}>
        <section class="panel" aria-label="Map, code, output and generator">
          <Segmented label="Panel" options={TABS} value={tab} onChange={setTab} />
          {tab === "map" && <MapTab edited={edited} />}
          {tab === "code" && <CodeTab judging={judging} />}
          {tab === "output" && <OutputTab map={map} check={recording && check} />}
          {tab === "generate" && <GenerateTab />}
        </section>
      </Player>
      {useMemo(() => <Gallery />, [])}
    </>
  );
}

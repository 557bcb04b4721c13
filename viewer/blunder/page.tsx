import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { PageProps } from "../shared/address.ts";
import { Actions } from "./actions.tsx";
import { Address } from "./address.tsx";
import { Brushes } from "./board/brushes.tsx";
import { lastVerdict } from "./code/judging.ts";
import { isSameMap, useEditedMap } from "./map/edited_map.ts";
import { Gallery } from "./map/gallery.tsx";
import { useUndoKeys } from "./map/undo_keys.ts";
import { pastedOutput } from "./output/pasted_output.ts";
import { openTab, Tabs } from "./tabs.tsx";
import { Player } from "./walk/player.tsx";
import { seek } from "./walk/seek.ts";
import { TaskNotice } from "./walk/task_notice.tsx";
import { useDiagnosis, useRecording } from "./walk/walk_tasks.ts";

/** Blunder's debugger. */
export function Page({ fields }: PageProps): JSX.Element {
  const edited = useEditedMap();
  const { map, problem } = edited;
  const walking = useRecording(problem ? undefined : map);
  const recording = walking.result;
  const tab = openTab.use();
  const output = pastedOutput.use();
  const isChecked = tab === "output" && isSameMap(output.map, map);
  const check = useDiagnosis(isChecked ? recording : undefined, output.text);
  const diagnosis = check.result;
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
      <Address fields={fields} map={map} />
      <Player {...{ edited, recording, wrongWalk, obstacle }} brushes={<Brushes />}>
        <Tabs edited={edited} check={recording && check} />
      </Player>
      {useMemo(() => <Gallery />, [])}
    </>
  );
}

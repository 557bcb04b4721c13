import type { JSX } from "preact";
import { plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import type { WalkTask } from "./walk_tasks.ts";

/** A task's progress with a way to stop it, or a way to start it again. `name` is "Walking". */
export function TaskNotice(
  { name, task }: { name: string; task: WalkTask<unknown> },
): JSX.Element | null {
  const { done, running, moves, problem } = task;
  if (done) return null;
  return (
    <Notice tone={problem ? "error" : "info"}>
      <div class="row between">
        <span>
          {problem ?? `${name} ${running ? "…" : "was stopped."}`}{" "}
          {running && moves && <span aria-hidden="true">{plural(moves, "move")} so far</span>}
        </span>
        {running
          ? <Button icon="stop" onClick={task.stop}>Stop</Button>
          : <Button icon="restart" onClick={task.restart}>Start again</Button>}
      </div>
    </Notice>
  );
}

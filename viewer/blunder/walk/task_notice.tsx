import type { JSX } from "preact";
import { plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import type { Work } from "./walk_tasks.ts";

/** Long work's progress with a way to stop it, or a way to start it again. `name` is "Walking". */
export function WorkNotice(
  { name, work }: { name: string; work: Work<unknown> },
): JSX.Element | null {
  if (work.state === "done") return null;
  const busy = work.state === "busy";
  return (
    <Notice>
      <div class="row between">
        <span>
          {name} {busy ? "…" : "was stopped."}{" "}
          {busy && work.moves > 0 && (
            <span aria-hidden="true">{plural(work.moves, "move")} so far</span>
          )}
        </span>
        {busy
          ? <Button icon="stop" onClick={work.stop}>Stop</Button>
          : <Button icon="restart" onClick={work.retry}>Start again</Button>}
      </div>
    </Notice>
  );
}

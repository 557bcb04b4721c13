// A browser ends the whole tab when a worker runs out of memory, and a reload would play the same
// code again. So the tab notes that code is playing, and a note that is still there when the page
// loads means that it crashed.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LinkedProgram } from "../../../lib/survivor/link.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import type { Lab } from "../state/lab.ts";

const KEY = "gridgames.survivor.playing";

/** Notes whether code is playing, and returns what was noted before. */
function note(isPlaying: boolean): boolean {
  try {
    const wasPlaying = sessionStorage.getItem(KEY) !== null;
    if (isPlaying) sessionStorage.setItem(KEY, "");
    else sessionStorage.removeItem(KEY);
    return wasPlaying;
  } catch {
    return false;
  }
}

/** After a crash, takes the programmed species out and says why. */
export function CrashGuard({ lab }: { lab: Lab }): JSX.Element | null {
  const [takenOut, setTakenOut] = useState<readonly LinkedProgram[]>();
  const isPlaying = lab.playing.length > 0;

  useLayoutEffect(() => {
    if (isPlaying) setTakenOut(undefined);
  }, [isPlaying]);

  useLayoutEffect(() => {
    if (!note(false) || !isPlaying) return;
    setTakenOut(lab.link.programs);
    lab.change({ programs: [] });
  }, []);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    // A page is hidden before it is left, and before the browser discards it to save memory.
    const update = (): boolean => note(!document.hidden);
    update();
    document.addEventListener("visibilitychange", update);
    return () => {
      document.removeEventListener("visibilitychange", update);
      note(false);
    };
  }, [isPlaying]);

  if (!takenOut) return null;
  return (
    <Notice tone="error">
      <p>
        This tab crashed while code was playing, so the code has been taken out. It is still under
        "Code". Does it make a huge list or string?
      </p>
      <div class="row lab-answers">
        <Button onClick={() => lab.change({ programs: takenOut })}>Play it again</Button>
      </div>
    </Notice>
  );
}

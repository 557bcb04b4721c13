import { useEffect, useRef, useState } from "preact/hooks";
import type { GameId } from "../../../lib/survivor/threads/jobs.ts";
import type { Frame } from "./replay.ts";
import { labThreads } from "../workers/threads.ts";

/** The latest that a worker has shown of a game. */
export interface Sight {
  readonly id: GameId;
  readonly frame?: Frame;
  readonly printed?: string;
  readonly problem?: string;
}

/** A hook: follows a game toward `turn`. What it returns lags a little, and may be of the last game. */
export function useFrames(id: GameId, turn: number): Sight {
  const [sight, setSight] = useState<Sight>({ id });
  const wanted = useRef({ id, turn });
  wanted.current = { id, turn };
  const catchUp = useRef(() => {});

  // New code gets a new worker, since the old one may be stuck in the old code.
  useEffect(() => {
    const controller = new AbortController();
    const thread = labThreads(controller.signal);
    let shown: { id: GameId; turn: number } | undefined, busy = false;
    let faulty: { id: GameId; turn: number } | undefined;

    catchUp.current = async () => {
      if (busy) return;
      busy = true;
      while (!controller.signal.aborted) {
        const { id, turn } = wanted.current;
        if (shown?.id === id && shown.turn === turn) break;
        if (faulty?.id === id && faulty.turn <= turn) break;
        try {
          const answer = await thread.run("frame", { ...id, turn });
          shown = { id, turn: answer.frame.turn };
          setSight({ id, ...answer });
        } catch (error) {
          if (controller.signal.aborted) break;
          faulty = { id, turn };
          setSight((old) => ({ ...old.id === id && old, id, problem: (error as Error).message }));
        }
      }
      busy = false;
    };
    return () => controller.abort();
  }, [JSON.stringify(id.setup.programs)]);

  useEffect(() => void catchUp.current(), [id, turn]);
  return sight;
}

// The page asks a worker for one frame at a time, and always for the latest that is wanted.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ProgramError } from "../../../lib/survivor/programs/program_error.ts";
import type { FrameRequest, Watched } from "./jobs.ts";
import type { Frame } from "./replay.ts";
import { isClassGame, threadsFor } from "./whole_game.ts";

/** Why a game cannot be played to its end. */
export interface Halt {
  /** The turn that fails, or -1 if the game cannot start. */
  readonly turn: number;
  readonly error: Error;
}

/** The latest that a worker has shown. It lags a little, and may be of the game before. */
export interface Shown {
  readonly watched: Watched;
  readonly frame?: Frame;
  readonly halt?: Halt;
}

type Wanted = FrameRequest & { readonly watched: Watched };

function satisfies({ watched, frame, halt }: Shown, wanted: Wanted): boolean {
  if (watched !== wanted.watched) return false;
  if (halt && wanted.played > halt.turn) return true;
  return frame?.played === wanted.played && frame.followed?.animal === wanted.followed;
}

/** A hook: what is shown of a game, and a function that asks for a frame of it. */
export function useFrames(watched: Watched): [Shown, (wanted: FrameRequest) => void] {
  const [shown, setShown] = useState<Shown>({ watched });
  const request = useRef((_wanted: Wanted) => {});

  // New code gets a new worker, since the old one may be stuck in the old code.
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const pool = threadsFor(watched, signal);
    let wanted: Wanted;
    let last: Shown | undefined;
    let isBusy = false;

    async function fetchFrame(): Promise<void> {
      const { watched, ...request } = wanted;
      const earlier = last?.watched === watched ? last : { watched };
      try {
        last = { ...earlier, frame: await pool.run("frame", { ...watched, ...request }) };
      } catch (error) {
        const turn = error instanceof ProgramError ? error.fault.turn : -1;
        last = { ...earlier, halt: { turn, error: error as Error } };
      }
      if (!signal.aborted) setShown(last);
    }

    request.current = async (latest) => {
      wanted = latest;
      if (isBusy) return;
      isBusy = true;
      while (!signal.aborted && !(last && satisfies(last, wanted))) await fetchFrame();
      isBusy = false;
    };
    return () => controller.abort();
  }, [JSON.stringify(watched.setup.programs), isClassGame(watched)]);

  return [shown, (wanted) => request.current({ ...wanted, watched })];
}

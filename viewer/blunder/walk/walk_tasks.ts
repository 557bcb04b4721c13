// Walking a map and checking an output: at once when that is quick, and otherwise in a worker.

import { useMemo, useState } from "preact/hooks";
import { diagnose, type Diagnosis } from "../../../lib/blunder/explain/diagnose.ts";
import type { CityMap } from "../../../lib/blunder/map/map.ts";
import { type Recording, recordWalk } from "../../../lib/blunder/walk/timeline.ts";
import type { JobClient } from "../../../lib/jobs.ts";
import { workerClient } from "../../shared/workers/client.ts";
import { type Task, useTask, type Work } from "../../shared/workers/task.ts";
import type { WalkJobs } from "./walk_worker.ts";
import source from "./walk_worker.ts" with { type: "text" };

/** The `moves` made so far, and then the `result`. */
interface Progress<T> {
  readonly done: boolean;
  readonly moves?: number;
  readonly result?: T;
}

/** A walk or a check that is done, under way, or stopped and ready to start again. */
export interface WalkTask<T> extends Progress<T>, Omit<Task<T>, "value"> {
  restart(): void;
}

/** A result that is already there, or else how to get it from the worker. */
type Plan<T> =
  | { readonly result?: T }
  | ((worker: JobClient<WalkJobs>, onProgress: (moves: number) => void) => Promise<T | undefined>);

/** What fits in a frame or two: moves to walk, and moves to check and explain. */
const QUICK_WALK = 5_000_000;
const QUICK_CHECK = 30_000;

function usePlan<T>(plan: Plan<T>): WalkTask<T> {
  const [restarts, setRestarts] = useState(0);
  const work = useMemo((): Work<Progress<T>> | undefined => {
    if (typeof plan !== "function") return undefined;
    return async (signal, report) => {
      const onProgress = (moves: number): void => report(() => ({ done: false, moves }));
      return { done: true, result: await plan(workerClient(source, signal), onProgress) };
    };
  }, [plan, restarts]);
  const { value = { done: false }, ...task } = useTask(work);
  const progress = typeof plan === "function" ? value : { done: true, ...plan };
  return { ...task, ...progress, restart: () => setRestarts(restarts + 1) };
}

/** A hook: the recording of a map's walk, or nothing for no map. */
export function useRecording(map: CityMap | undefined): WalkTask<Recording> {
  return usePlan(useMemo((): Plan<Recording> => {
    const result = map && recordWalk(map, (moves) => moves < QUICK_WALK);
    if (result || !map) return { result };
    return (worker, onProgress) => worker.run("record", map, { onProgress });
  }, [map]));
}

/** A hook: what is wrong with an output, or nothing if it is right or there is none to check. */
export function useDiagnosis(
  recording: Recording | undefined,
  output: string,
): WalkTask<Diagnosis> {
  return usePlan(useMemo((): Plan<Diagnosis> => {
    if (!recording || output.trim() === "") return {};
    const solved = { map: recording.map, ending: recording.ending };
    if (solved.ending.length <= QUICK_CHECK) return { result: diagnose(solved, output) };
    return (worker) => worker.run("diagnose", { solved, output });
  }, [recording, output]));
}

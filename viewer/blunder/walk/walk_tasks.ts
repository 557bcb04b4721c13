// Walking a map and checking an output: at once when that is quick, and otherwise in a worker.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { diagnose, type Diagnosis } from "../../../lib/blunder/explain/diagnose.ts";
import type { CityMap } from "../../../lib/blunder/map/map.ts";
import { type Recording, recordWalk } from "../../../lib/blunder/walk/timeline.ts";
import { startWorker } from "../../shared/workers/client.ts";
import type { Job, Reply } from "./walk_worker.ts";
import source from "./walk_worker.ts" with { type: "text" };

/** Work that is done, under way with so many `moves` made, or stopped by the user. */
export type Work<T> =
  | { readonly state: "done"; readonly result: T }
  | { readonly state: "busy"; readonly moves: number; stop(): void }
  | { readonly state: "stopped"; retry(): void };

/** What fits in a frame or two: moves to walk, and moves to check and explain. */
const QUICK_WALK = 5_000_000, QUICK_CHECK = 30_000;

/** A hook: the result that a plan already has, or else that of its job in a worker. */
function useWork<T>(plan: { result: T } | { job: Job }): Work<T> {
  const [news, setNews] = useState<{ plan: unknown; reply?: Reply; stopped?: boolean }>();
  const { reply, stopped = false } = news?.plan === plan ? news : {};

  // Before the next paint, or a message already on its way would undo a stop.
  useLayoutEffect(() => {
    if (!("job" in plan) || stopped) return;
    const worker = startWorker(source);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("result" in data) worker.terminate();
      setNews({ plan, reply: data });
    };
    worker.postMessage(plan.job);
    return () => {
      worker.onmessage = null;
      worker.terminate();
    };
  }, [plan, stopped]);

  if ("result" in plan) return { state: "done", result: plan.result };
  if (stopped) return { state: "stopped", retry: () => setNews({ plan }) };
  if (reply && "result" in reply) return { state: "done", result: reply.result as T };
  return { state: "busy", moves: reply?.moves ?? 0, stop: () => setNews({ plan, stopped: true }) };
}

/** A hook: the recording of a map's walk, or nothing for no map. */
export function useRecording(map: CityMap | undefined): Work<Recording | undefined> {
  return useWork(useMemo(() => {
    const result = map && recordWalk(map, (moves) => moves < QUICK_WALK);
    return map && !result ? { job: { map } } : { result };
  }, [map]));
}

/** A hook: what is wrong with an output, or nothing if it is right or there is none to check. */
export function useDiagnosis(
  recording: Recording | undefined,
  output: string,
): Work<Diagnosis | undefined> {
  return useWork(useMemo(() => {
    if (!recording || output.trim() === "") return { result: undefined };
    const solved = { map: recording.map, ending: recording.ending };
    return solved.ending.length > QUICK_CHECK
      ? { job: { solved, output } }
      : { result: diagnose(solved, output) };
  }, [recording, output]));
}

import { useCallback, useMemo } from "preact/hooks";
import type { EntryFault } from "../../../lib/survivor/faults/entry_fault.ts";
import { underFaultRules } from "../../../lib/survivor/faults/rules.ts";
import type { History } from "../../../lib/survivor/history.ts";
import type { ThreadPool } from "../../../lib/survivor/threads/thread_pool.ts";
import { useTask } from "../../shared/workers/task.ts";
import type { LabJobs } from "../workers/lab_worker.ts";
import { labThreads } from "../workers/threads.ts";
import type { Watched } from "./jobs.ts";

/** What is known of a game from playing it to the end. */
export interface WholeGame {
  /** The game without the entries that are `leftOut`. It is the one asked for, if there are none. */
  readonly watched: Watched;
  readonly leftOut: readonly EntryFault[];
  /** Missing while it is played, or if a `problem` ended it. */
  readonly history: History | undefined;
  readonly problem: string | undefined;
}

/** Whether a programmed species' fault is a forfeit in this game, and does not end it. */
export function isClassGame({ hasSeveralEntries, setup }: Omit<Watched, "game">): boolean {
  return hasSeveralEntries ?? (setup.programs ?? []).length > 1;
}

/** Threads that play a watched game, until `signal` ends them. */
export function threadsFor(
  watched: Omit<Watched, "game">,
  signal: AbortSignal,
): ThreadPool<LabJobs> {
  const pool = labThreads(signal);
  pool.hasSeveralEntries = isClassGame(watched);
  return pool;
}

/** A hook: plays a game to its end, under the rules for faults. */
export function useWholeGame(asked: Watched): WholeGame {
  const { value, problem } = useTask(useCallback(async (signal: AbortSignal) => {
    const pool = labThreads(signal);
    const play = (setup: Watched["setup"]): Promise<History> =>
      pool.run("wholeGame", { ...asked, setup });
    if (!asked.recording) return await underFaultRules(asked.setup, { pool }, play);
    return { result: await play(asked.setup), setup: asked.setup, faults: [] };
  }, [asked]));
  const reduced = value?.faults.length ? value.setup : undefined;
  const watched = useMemo(
    () => reduced ? { ...asked, setup: reduced, hasSeveralEntries: true } : asked,
    [asked, reduced],
  );
  return { watched, leftOut: value?.faults ?? [], history: value?.result, problem };
}

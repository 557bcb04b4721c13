// Where a command's games are played, by what they need and what the process is permitted.

import type { Setup } from "../../../survivor/scenario/setup.ts";
import type { Thread } from "../../../survivor/threads/thread_pool.ts";
import { gamesPerBatch } from "../../../survivor/tournament/schedule.ts";
import { ProcessGroups } from "../../processes/process_groups.ts";
import { isGranted, requirePermissions } from "../../system/permissions.ts";
import { printNote } from "../../terminal/output.ts";
import type { RelayClient } from "../foreign/messages.ts";
import { PLAIN_WORKER, THIS_THREAD } from "./plain_worker.ts";

/** How much a command will play. */
export interface Workload {
  readonly games: number;
  /** The threads that were asked for. The default is one a core. */
  readonly workers?: number;
  /** Whether it writes a file afterwards. */
  readonly writesFile?: boolean;
}

/** Fewer batches than this are over before workers have started and warmed up. */
const BATCHES_WORTH_WORKERS = 4;

function threadCount({ games, workers = navigator.hardwareConcurrency }: Workload): number {
  return Math.max(1, Math.min(games, workers));
}

/** What Deno needs in order to load a worker from files. A compiled or remote one needs nothing. */
function workerPermissions(): Deno.PermissionDescriptor[] {
  if (Deno.build.standalone || !import.meta.url.startsWith("file:")) return [];
  return [{ name: "read", path: new URL("../../..", import.meta.url) }];
}

/** Threads for a setup with no programmed species: workers, unless this thread is enough. */
export function plainThreads(setup: Setup, workload: Workload): Thread[] {
  const count = threadCount(workload);
  if (count === 1) return [THIS_THREAD];
  if (!workerPermissions().every(isGranted)) {
    printNote('Playing on one thread. For more, add --allow-read after "deno run".');
    return [THIS_THREAD];
  }
  const isShort = workload.games < BATCHES_WORTH_WORKERS * gamesPerBatch(setup);
  return isShort && !workload.workers ? [THIS_THREAD] : Array(count).fill(PLAIN_WORKER);
}

/**
 * Threads for programmed species, which `cleanUp` ends. Each is a process if this one may start
 * them. Otherwise each is a worker, and this process gives up its own permissions.
 */
export async function sandboxThreads(
  workload: Workload,
  { cleanUp, foreign }: { cleanUp: DisposableStack; foreign?: RelayClient },
): Promise<Thread[]> {
  const count = threadCount(workload);
  if (workload.writesFile) {
    requirePermissions("Writing a file after running programmed species", [{ name: "run" }]);
  }
  if (isGranted({ name: "run" })) {
    const processes = cleanUp.use(new ProcessGroups("GRIDGAMES_PLAYER"));
    return (await import("./process_thread.ts")).processThreads(count, { processes, foreign });
  }
  requirePermissions("Running programmed species", workerPermissions());
  return await (await import("./sandbox_worker.ts")).sandboxWorkers(count, cleanUp);
}

// Carries Survivor's jobs to the page's workers.

import { ThreadPool } from "../../../lib/survivor/threads/thread_pool.ts";
import { connectWorker } from "../../../lib/worker_jobs.ts";
import { startWorker } from "../../shared/workers/client.ts";
import type { LabJobs } from "./lab_worker.ts";
import source from "./lab_worker.ts" with { type: "text" };

const MOST_THREADS = 16;

/** A thread for each core, until `signal` ends them. Each starts only once it is given a job. */
export function labThreads(signal: AbortSignal): ThreadPool<LabJobs> {
  const thread = { connect: connectWorker(() => startWorker(source)) };
  const threads = Array(Math.min(navigator.hardwareConcurrency, MOST_THREADS)).fill(thread);
  return new ThreadPool(threads, { signal });
}

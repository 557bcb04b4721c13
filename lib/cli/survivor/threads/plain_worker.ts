// Plays games that have no programmed species, in a worker or on this thread.

import { jobServer } from "../../../jobs.ts";
import { survivorJobs, type WatchedJobs, watchedJobs } from "../../../survivor/threads/jobs.ts";
import type { Thread } from "../../../survivor/threads/thread_pool.ts";
import { connectWorker, serveJobs } from "../../../worker_jobs.ts";

const WORKER_NAME = "gridgames-survivor";

function plainJobs(): WatchedJobs {
  function evaluate(): never {
    throw new Error("This thread has no sandbox for programmed species.");
  }
  return watchedJobs({ evaluate, now: () => 0 }, survivorJobs);
}

/** A worker. */
export const PLAIN_WORKER: Thread = {
  connect: connectWorker(() => new Worker(import.meta.url, { type: "module", name: WORKER_NAME })),
};

/** This thread. Each job waits for a timer, so that Ctrl-C is heard between two. */
export const THIS_THREAD: Thread = {
  connect({ onReply }) {
    const serve = jobServer(plainJobs(), onReply);
    return { send: (request) => setTimeout(serve, 0, request), close(): void {} };
  },
};

if (self.name === WORKER_NAME) serveJobs(plainJobs());

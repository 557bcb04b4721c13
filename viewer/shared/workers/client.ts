// The viewer's one way to run a worker. A file named `*worker.ts` calls `serveJobs`, and the build
// bundles it to text for `import source from "./solver_worker.ts" with { type: "text" }`.

import { JobClient, type Jobs } from "../../../lib/jobs.ts";
import { connectWorker } from "../../../lib/worker_jobs.ts";

const addresses = new Map<string, string>();

/** Starts a worker from its bundled text. */
export function startWorker(source: string): Worker {
  if (!addresses.has(source)) {
    addresses.set(source, URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  }
  return new Worker(addresses.get(source)!);
}

/** Runs the jobs of the worker whose bundled text is `source`, until `signal` ends it. */
export function workerClient<J extends Jobs<J>>(
  source: string,
  signal?: AbortSignal,
): JobClient<J> {
  return new JobClient(connectWorker(() => startWorker(source)), signal);
}

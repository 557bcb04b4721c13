// Plays programmed species in a worker, for a run that may not start processes. Deno cannot end a
// worker that is stuck, and cannot start another once the permissions are gone. So each job runs
// with a timeout, and starts again with a longer one for as long as it is still wanted.

import vm from "node:vm";
import { type JobRequest, jobServer } from "../../../jobs.ts";
import type { Thread } from "../../../survivor/threads/thread_pool.ts";
import { cpuSeconds } from "./gauge_worker.ts";
import { collectGarbage, dropPermissions, sandboxJobs } from "./sandbox.ts";

const WORKER_NAME = "gridgames-sandbox";
const FIRST_TIMEOUT_MS = 500;

/** A job, and shared memory that holds 1 once it is no longer wanted. */
interface Message {
  readonly request: JobRequest;
  readonly isClosed: Int32Array;
}

function serve(): void {
  const serveJob = jobServer(sandboxJobs(), (reply) => postMessage(reply));
  const context = vm.createContext();
  let timeout = FIRST_TIMEOUT_MS;
  addEventListener("message", ({ data: { request, isClosed } }: MessageEvent<Message>) => {
    context.run = () => void serveJob(request);
    while (Atomics.load(isClosed, 0) === 0) {
      const start = performance.now();
      try {
        vm.runInContext("run()", context, { timeout });
        timeout = Math.max(FIRST_TIMEOUT_MS, Math.ceil(4 * (performance.now() - start)));
        return;
      } catch {
        timeout *= 2;
        collectGarbage();
      }
    }
    timeout = FIRST_TIMEOUT_MS;
  });
  postMessage("started");
}

async function startThread(cleanUp: DisposableStack): Promise<Thread> {
  const worker = new Worker(import.meta.url, { type: "module", name: WORKER_NAME });
  cleanUp.defer(() => worker.terminate());
  await new Promise((resolve) => worker.onmessage = resolve);
  return {
    cpuSeconds,
    bytes: () => Deno.memoryUsage().rss,
    connect({ onReply }) {
      const isClosed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
      worker.onmessage = ({ data }) => onReply(data);
      return {
        send: (request) => worker.postMessage({ request, isClosed }),
        close: () => Atomics.store(isClosed, 0, 1),
      };
    },
  };
}

/** Starts workers, which `cleanUp` ends, and then gives up the process's permissions. */
export async function sandboxWorkers(count: number, cleanUp: DisposableStack): Promise<Thread[]> {
  const threads = await Promise.all(Array.from({ length: count }, () => startThread(cleanUp)));
  dropPermissions();
  return threads;
}

if (self.name === WORKER_NAME) serve();

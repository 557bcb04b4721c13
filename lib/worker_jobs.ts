// Jobs carried by a web worker, which browsers and Deno both have.

import { type Connect, type Jobs, jobServer } from "./jobs.ts";

/** Carries jobs to the worker that `start` makes. */
export function connectWorker(start: () => Worker): Connect {
  return ({ onReply, onFailure }) => {
    const worker = start();
    worker.onmessage = ({ data }) => onReply(data);
    worker.onmessageerror = () => onFailure(new Error("A worker's answer could not be read."));
    worker.onerror = (event) => {
      event.preventDefault();
      onFailure(new Error(`A worker failed: ${event.message ?? "it could not start"}`));
    };
    return {
      send: (request, transfer) => worker.postMessage(request, transfer as Transferable[]),
      close: () => worker.terminate(),
    };
  };
}

/** Serves `jobs` from the worker that calls it. */
export function serveJobs<J extends Jobs<J>>(jobs: J): void {
  // Taken now, since a worker that runs other people's code removes its globals.
  const post = self.postMessage.bind(self);
  const serve = jobServer(jobs, (reply, transfer) => post(reply, { transfer } as never));
  self.addEventListener("message", ({ data }: MessageEvent) => serve(data));
}

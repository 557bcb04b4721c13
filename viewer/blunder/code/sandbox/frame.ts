// Jobs carried by a worker inside a sandboxed frame. The frame has an origin of its own, so nothing
// that the viewer stores is within its reach, and browsers that can give it a process of its own.

import type { Connect } from "../../../../lib/jobs.ts";

/** How long a frame's page has to answer. If it is missing, only some browsers send `load`. */
const ANSWER_MS = 15_000;
const ANSWER_AFTER_LOAD_MS = 1500;

/** Carries jobs to a frame that shows a `framePage`. It fails with `missing()` if none is there. */
export function connectFrame(
  page: { src: string } | { srcdoc: string },
  missing = (): Error => new Error("The browser did not start the frame that code runs in."),
): Connect {
  return ({ onReply, onFailure }) => {
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts");
    Object.assign(frame, page, { hidden: true });

    const port = Promise.withResolvers<MessagePort>();
    const waiting = new AbortController();
    const { signal } = waiting;
    function giveUpAfter(ms: number): void {
      setTimeout(() => signal.aborted || onFailure(missing()), ms);
    }
    giveUpAfter(ANSWER_MS);
    frame.addEventListener("load", () => giveUpAfter(ANSWER_AFTER_LOAD_MS), { signal });
    addEventListener("message", ({ source, ports }) => {
      if (source !== frame.contentWindow) return;
      waiting.abort();
      ports[0].onmessage = ({ data }) =>
        data.failure ? onFailure(new Error(`A worker failed: ${data.failure}`)) : onReply(data);
      port.resolve(ports[0]);
    }, { signal });
    document.body.append(frame);

    return {
      send: (request) => void port.promise.then((port) => port.postMessage(request)),
      close(): void {
        waiting.abort();
        frame.remove();
      },
    };
  };
}

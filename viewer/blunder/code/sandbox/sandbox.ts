// Runs solutions in a frame, one run at a time. A worker stops its own runs at their limits. Where
// it cannot, as in an endless call of a built-in, the frame is replaced.

import type { Run } from "../../../../lib/blunder/judge/trial.ts";
import { InputError } from "../../../../lib/input_error.ts";
import { type Connect, JobClient } from "../../../../lib/jobs.ts";
import type { RunnerJobs, RunRequest } from "./running_program.ts";

/** How long past its limit a run may go on before the frame is given up. */
const GRACE_SECONDS = 1;

const NO_STREAMS = { output: "", errors: "", errorLength: 0, status: "" };

/** One language's frame, which stays ready between one judging and the next. */
export class Sandbox {
  readonly #client: JobClient<RunnerJobs>;
  #isStarted = false;
  #lastRun: Promise<unknown> = Promise.resolve();

  constructor(connect: Connect) {
    this.#client = new JobClient(connect);
  }

  /** Resolves once the language is loaded. */
  async start(signal: AbortSignal): Promise<void> {
    if (!this.#isStarted) await this.#until(signal, () => this.#client.run("start", undefined));
    this.#isStarted = true;
  }

  /** Runs a solution once, after the runs that were asked for before. `signal` cuts it short. */
  run(request: RunRequest, signal: AbortSignal): Promise<Run> {
    const run = this.#lastRun.then(() => this.#runNow(request, signal));
    this.#lastRun = run.catch(() => {});
    return run;
  }

  async #runNow(request: RunRequest, signal: AbortSignal): Promise<Run> {
    await this.start(signal);
    const { seconds } = request;
    const overdue = AbortSignal.timeout(Math.ceil(1000 * (seconds + GRACE_SECONDS)));
    try {
      const cutShort = AbortSignal.any([signal, overdue]);
      const { run, isSpoilt } = await this.#until(cutShort, () => this.#client.run("run", request));
      if (isSpoilt) this.#stop();
      return run;
    } catch (error) {
      if (overdue.aborted) return { ...NO_STREAMS, end: "timeout", seconds };
      throw error;
    }
  }

  /** Waits for a job. If `signal` aborts first, or the worker fails, the frame is given up. */
  async #until<T>(signal: AbortSignal, job: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const stop = (): void => this.#stop(signal.reason);
    signal.addEventListener("abort", stop);
    try {
      return await job();
    } catch (error) {
      if (!(error instanceof InputError)) this.#stop();
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  #stop(reason?: unknown): void {
    this.#client.stop(reason);
    this.#isStarted = false;
  }
}

// How work is asked of another thread or process. One side serves a table of jobs, and the other
// runs them by name. What carries the messages is left to the viewer and the command line.

import { InputError, type Place } from "./input_error.ts";

/** What a job may do while it runs. */
export interface JobContext<Progress = never> {
  /** Tells the caller how the job is going. */
  report(progress: Progress): void;
  /** Hands a buffer of the result over to the caller, in place of a copy. */
  transfer(buffer: ArrayBufferLike): void;
}

/** Functions by name. Each takes and returns plain data, and refuses with an `InputError`. */
export type Jobs<J> = { [Name in keyof J]: (input: never, context: never) => unknown };

/** What a job takes. */
export type InputOf<Job> = Job extends (input: infer Input, context: never) => unknown ? Input
  : never;

/** What a job gives. */
export type ResultOf<Job> = Job extends (...args: never) => infer Result ? Awaited<Result> : never;

/** What a job reports while it runs. */
export type ProgressOf<Job> = Job extends
  (input: never, context: JobContext<infer Progress>) => unknown ? Progress : never;

/** A job to run. Its replies repeat the `id`. */
export interface JobRequest {
  readonly id: number;
  readonly job: string;
  readonly input: unknown;
}

/** Any number of reports, and then one result, one refusal of the input, or one bug of ours. */
export type JobReply =
  & { readonly id: number }
  & (
    | { readonly progress: unknown }
    | { readonly result: unknown }
    | { readonly refusal: string; readonly place: Place | undefined }
    | { readonly bug: string }
  );

/** Makes the serving side's handler of requests. */
export function jobServer<J extends Jobs<J>>(
  jobs: J,
  send: (reply: JobReply, transfer: ArrayBufferLike[]) => void,
): (request: JobRequest) => Promise<void> {
  return async ({ id, job, input }) => {
    const buffers: ArrayBufferLike[] = [];
    const context: JobContext<unknown> = {
      report: (progress) => send({ id, progress }, []),
      transfer: (buffer) => buffers.push(buffer),
    };
    try {
      const result = await jobs[job as keyof J](input as never, context as never);
      send({ id, result }, buffers);
    } catch (error) {
      if (error instanceof InputError) send({ id, refusal: error.message, place: error.place }, []);
      else send({ id, bug: String(error) }, []);
    }
  };
}

/** The calling side's end of a thread or process that serves jobs. */
export interface Transport {
  send(request: JobRequest, transfer: readonly object[]): void;
  close(): void;
}

/** Starts a thread or process. `onFailure` is told if it cannot start, or dies. */
export type Connect = (
  listener: { onReply(reply: JobReply): void; onFailure(error: Error): void },
) => Transport;

/** How one job is followed. */
export interface RunOptions<Progress> {
  readonly onProgress?: (progress: Progress) => void;
  /** Parts of the input to hand over, in place of a copy. */
  readonly transfer?: readonly object[];
}

type PendingJob = PromiseWithResolvers<never> & RunOptions<never>;

/** Runs jobs on one thread or process, which starts when it is first needed. */
export class JobClient<J extends Jobs<J>> {
  readonly #connect: Connect;
  readonly #signal: AbortSignal | undefined;
  readonly #pending = new Map<number, PendingJob>();
  #transport: Transport | undefined;
  #lastId = 0;

  /** Once `signal` aborts, every job, past or future, rejects with its reason. */
  constructor(connect: Connect, signal?: AbortSignal) {
    this.#connect = connect;
    this.#signal = signal;
    signal?.addEventListener("abort", () => this.stop(signal.reason));
  }

  /** Runs a job. It rejects with an `InputError` if the job refused its input. */
  async run<Name extends keyof J & string>(
    job: Name,
    input: InputOf<J[Name]>,
    options: RunOptions<ProgressOf<J[Name]>> = {},
  ): Promise<ResultOf<J[Name]>> {
    this.#signal?.throwIfAborted();
    const id = ++this.#lastId;
    const pending = { ...Promise.withResolvers<never>(), ...options };
    this.#transport ??= this.#start();
    this.#transport.send({ id, job, input }, options.transfer ?? []);
    this.#pending.set(id, pending);
    return await pending.promise;
  }

  /** Ends the thread or process, and rejects its unfinished jobs. A later job starts another. */
  stop(reason?: unknown): void {
    this.#transport?.close();
    this.#transport = undefined;
    for (const { reject } of this.#pending.values()) reject(reason);
    this.#pending.clear();
  }

  #start(): Transport {
    const transport = this.#connect({
      onReply: (reply) => this.#hear(reply),
      onFailure: (error) => this.#transport === transport && this.stop(error),
    });
    return transport;
  }

  #hear(reply: JobReply): void {
    const pending = this.#pending.get(reply.id);
    // A reply that was on its way when the job was stopped.
    if (!pending) return;
    if ("progress" in reply) return pending.onProgress?.(reply.progress as never);
    this.#pending.delete(reply.id);
    if ("result" in reply) pending.resolve(reply.result as never);
    else if ("bug" in reply) pending.reject(new Error(`gridgames has a bug: ${reply.bug}`));
    else pending.reject(InputError.worded(reply.refusal, reply.place));
  }
}

// Runs Survivor's jobs on threads, whatever carries the messages. Suspect jobs are tried one at a
// time, in the order that they were asked for, so the verdict is the same for any number of threads.

import { type Connect, type InputOf, JobClient, type ResultOf } from "../../jobs.ts";
import { ProgramError } from "../programs/program_error.ts";
import { entryName } from "../scenario/setup.ts";
import type { BatchPlayer } from "../tournament/schedule.ts";
import { attempt, Interruption, type Task } from "./attempt.ts";
import { EntryRecords } from "./entry_records.ts";
import type { SurvivorJobs, WatchedJobs } from "./jobs.ts";
import type { JobInput } from "./messages.ts";
import type { ThreadUsage } from "./watchdog.ts";

/** A thread or process that serves `watchedJobs`. It is started when needed, and again if ended. */
export interface Thread extends ThreadUsage {
  readonly connect: Connect;
}

/** How a job is run. */
export interface JobOptions extends Pick<Task, "onReached"> {
  /** The index of its thread. The default is the first. */
  readonly thread?: number;
  /** Whether it only gets one entry ready. Its fault is then an error, and it prints nothing. */
  readonly isPreparation?: boolean;
}

interface PendingTask extends Task {
  readonly thread: number;
  readonly finished: PromiseWithResolvers<void>;
  /** Set when a species of its setup is disqualified in an earlier task. */
  verdict?: ProgramError;
}

/** The threads of a run. */
export class ThreadPool<J extends SurvivorJobs = SurvivorJobs> {
  /** See `Host.hasSeveralEntries`. */
  hasSeveralEntries = false;
  readonly records: EntryRecords;
  /** A player for each thread. */
  readonly players: readonly BatchPlayer[];
  readonly #threads: readonly Thread[];
  readonly #clients: readonly JobClient<WatchedJobs>[];
  /** In the order that they were asked for. */
  readonly #pending: PendingTask[] = [];
  readonly #closing = new AbortController();
  #tolerance = 1;

  /** Once `signal` aborts, the threads end, and every job rejects with its reason. */
  constructor(
    threads: readonly Thread[],
    { signal, records = new EntryRecords() }: { signal?: AbortSignal; records?: EntryRecords } = {},
  ) {
    this.records = records;
    this.#threads = threads;
    const ended = AbortSignal.any([this.#closing.signal, ...signal ? [signal] : []]);
    this.#clients = threads.map(({ connect }) => new JobClient<WatchedJobs>(connect, ended));
    this.players = threads.map((_, thread) => (batch) =>
      (this as ThreadPool).run("tally", batch, { thread })
    );
  }

  get size(): number {
    return this.#threads.length;
  }

  /** Runs a job. It rejects with a `ProgramError` if a programmed species ends it. */
  async run<Name extends keyof J & string>(
    job: Name,
    input: InputOf<J[Name]> & JobInput,
    { thread = 0, isPreparation = false, onReached }: JobOptions = {},
  ): Promise<ResultOf<J[Name]>> {
    const records = isPreparation ? undefined : this.records;
    const { programs = [] } = input.setup;
    const allowances = programs.map((entry) => records?.allowanceOf(entryName(entry)) ?? 0);
    const watched = {
      input,
      hasSeveralEntries: this.hasSeveralEntries && !isPreparation,
      allowances,
      timesEveryCall: false,
    };
    const finished = Promise.withResolvers<void>();
    const task = {
      job,
      watched,
      records,
      thread,
      onReached,
      finished,
      isSuspect: false,
      printsHeard: 0,
    };
    this.#pending.push(task);
    try {
      return await this.#finish(task) as ResultOf<J[Name]>;
    } finally {
      this.#pending.splice(this.#pending.indexOf(task), 1);
      finished.resolve();
    }
  }

  /** Ends the threads, and rejects every job, past or future. */
  close(): void {
    this.#closing.abort();
  }

  async #finish(task: PendingTask): Promise<unknown> {
    while (true) {
      const earlier = this.#pending.slice(0, this.#pending.indexOf(task));
      const awaited = earlier.find((other) => task.isSuspect || other.isSuspect);
      if (awaited) {
        await awaited.finished.promise;
        continue;
      }
      if (task.verdict) throw task.verdict;
      try {
        return await (task.isSuspect ? this.#tryAlone(task) : this.#attempt(task));
      } catch (error) {
        if (!(error instanceof Interruption)) throw error;
      }
    }
  }

  #attempt(task: PendingTask): Promise<unknown> {
    const client = this.#clients[task.thread];
    const usage = this.#threads[task.thread];
    return attempt(task, { client, usage, threads: this.size, tolerance: this.#tolerance });
  }

  async #tryAlone(task: PendingTask): Promise<unknown> {
    for (const client of this.#clients) client.stop(new Interruption());
    try {
      const result = await this.#attempt(task);
      // Nobody was at fault, so the thresholds were too low for these games.
      this.#tolerance *= 2;
      for (const other of this.#pending) other.isSuspect &&= other === task;
      return result;
    } catch (error) {
      if (error instanceof ProgramError) this.#passVerdictOn(error);
      throw error;
    }
  }

  #passVerdictOn(verdict: ProgramError): void {
    for (const task of this.#pending) {
      if (task.watched.input.setup.programs?.includes(verdict.entry)) task.verdict ??= verdict;
    }
  }
}

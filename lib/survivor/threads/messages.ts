// What a pool and its threads say to each other, inside the requests and replies of `lib/jobs.ts`.

import type { Call } from "../programs/program.ts";
import type { ProgramFault } from "../programs/program_error.ts";
import type { Setup } from "../scenario/setup.ts";

/** What every job's input has. */
export interface JobInput {
  readonly setup: Setup;
}

/** A turn of a game. */
export type Moment = Omit<Call, "program">;

/** A job's input, and how its programmed species are to be watched. */
export interface WatchedInput {
  readonly input: JobInput;
  /** See `Host.hasSeveralEntries`. */
  readonly hasSeveralEntries: boolean;
  /** By program, how many characters of what it prints are still wanted. */
  readonly allowances: readonly number[];
  /** Whether to time every call, even in a quick game. */
  readonly timesEveryCall: boolean;
  /** From this moment on, each call into a species is reported, and each return. */
  readonly traceFrom?: Moment;
}

/** What a thread reports while it plays programmed species. Each report shows that it is not stuck. */
export type Report =
  | { readonly reached: Moment }
  | { readonly inside: Call | undefined }
  /** `serial` counts a job's prints, which come again if it is run again. */
  | { readonly printed: string; readonly call: Call; readonly serial: number };

/** The CPU seconds that each program used in a job, and the games that were begun. */
export interface TimeUsed {
  readonly seconds: readonly number[];
  readonly games: number;
}

/** What a job gave, or the fault of a species that ended it. */
export type WatchedResult =
  | { readonly result: unknown; readonly timeUsed: TimeUsed }
  | { readonly fault: ProgramFault & Call };

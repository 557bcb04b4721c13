// One run of a job on a thread, under a watchdog.
//
// An ordinary attempt reports only the turn that it has reached, so when it goes wrong it can only
// be suspected. Games repeat exactly, so the job is then run again, as a rerun: alone, on a fresh
// thread that reports each call from that turn on. Only a rerun names a species.

import { InputError } from "../../input_error.ts";
import type { JobClient } from "../../jobs.ts";
import { CALL_SECONDS, CAUSES, engineBytes, SPECIES_BYTES } from "../faults/limits.ts";
import type { Call } from "../programs/program.ts";
import { limitPassed, ProgramError } from "../programs/program_error.ts";
import { entryName, type Setup } from "../scenario/setup.ts";
import type { EntryRecords } from "./entry_records.ts";
import type { WatchedJobs } from "./jobs.ts";
import type { Moment, Report, WatchedInput } from "./messages.ts";
import { type ThreadUsage, type Thresholds, Watchdog } from "./watchdog.ts";

/** The error of a thread that has died. */
export class ThreadCrash extends Error {
  /** Whether the job that it was running has been told. Those that waited are told after it. */
  isClaimed = false;
}

/** Why an attempt ended that is to be made again. */
export class Interruption extends Error {}

/** A job, and what is known of it from its attempts so far. */
export interface Task {
  readonly job: string;
  readonly watched: WatchedInput;
  /** Where what its species print and use is noted, unless it only prepares for games. */
  readonly records: EntryRecords | undefined;
  /** Whether its next attempt is a rerun. */
  isSuspect: boolean;
  reached?: Moment;
  /** Told now and then how far programmed species have played. */
  readonly onReached?: (moment: Moment) => void;
  printsHeard: number;
}

/** The thread of an attempt, and what it is allowed. */
export interface AttemptOptions {
  readonly client: JobClient<WatchedJobs>;
  readonly usage: ThreadUsage;
  /** How many threads share the memory that `usage` measures. */
  readonly threads: number;
  /** How many times the usual thresholds an ordinary attempt is allowed. */
  readonly tolerance: number;
}

/** Room for a thread's runtime and garbage. */
const THREAD_BYTES = 2 ** 28;

function ordinaryThresholds(setup: Setup, { threads, tolerance }: AttemptOptions): Thresholds {
  const bytes = SPECIES_BYTES + (threads + 1) * THREAD_BYTES + threads * engineBytes(setup);
  return { seconds: tolerance * CALL_SECONDS, bytes: tolerance * bytes };
}

/** The monitor keeps memory within its limit between calls, so this much is the doing of one. */
function rerunThresholds(setup: Setup, { usage }: AttemptOptions): Thresholds {
  const bytes = (usage.bytes?.() ?? 0) + 2 * SPECIES_BYTES + THREAD_BYTES + engineBytes(setup);
  return { seconds: CALL_SECONDS, bytes };
}

/** Runs a task once. If it comes under suspicion, it is marked, and throws an `Interruption`. */
export async function attempt(task: Task, options: AttemptOptions): Promise<unknown> {
  const { client, usage, tolerance } = options;
  const { records, isSuspect: isRerun } = task;
  const { setup } = task.watched.input;
  const { programs = [] } = setup;
  let watchdog: Watchdog | undefined;
  let inside: Call | undefined;

  function suspect(): Interruption {
    const interruption = new Interruption();
    task.isSuspect = true;
    client.stop(interruption);
    return interruption;
  }

  function onAlarm(cause: string): void {
    if (!isRerun) suspect();
    else if (inside) client.stop(limitPassed(programs[inside.program], inside, cause));
  }

  function onProgress(report: Report): void {
    const thresholds = isRerun ? rerunThresholds : ordinaryThresholds;
    watchdog ??= new Watchdog(usage, thresholds(setup, options), onAlarm);
    watchdog.reset();
    if ("reached" in report) {
      task.reached = report.reached;
      task.onReached?.(report.reached);
    } else if ("inside" in report) inside = report.inside;
    else if (report.serial > task.printsHeard) {
      task.printsHeard = report.serial;
      records?.addPrinted(entryName(programs[report.call.program]), report.printed, report.call);
    }
  }

  /** A lone program may also crash the thread while it is compiled, outside any call. */
  function crashVerdict(crash: ThreadCrash): Error {
    const isLoneStart = programs.length === 1 && task.reached?.game === 0;
    const call = inside ?? (isLoneStart ? { program: 0, game: 1, turn: -1 } : undefined);
    if (call) return limitPassed(programs[call.program], call, CAUSES.crash);
    return new InputError(`A thread died twice, outside the species' code. ${crash.message}`);
  }

  const watched = {
    ...task.watched,
    timesEveryCall: isRerun || tolerance > 1,
    traceFrom: isRerun ? task.reached ?? { game: 0, turn: -1 } : undefined,
  };
  try {
    const answer = await client.run(task.job, watched, { onProgress });
    if ("fault" in answer) {
      if (answer.fault.passedLimit && !isRerun) throw suspect();
      throw new ProgramError(programs[answer.fault.program], answer.fault);
    }
    const { seconds, games } = answer.timeUsed;
    programs.forEach((entry, i) => {
      if (entry.foreignId === undefined) {
        records?.addTime(entryName(entry), { seconds: seconds[i], games });
      }
    });
    return answer.result;
  } catch (error) {
    if (!(error instanceof ThreadCrash) || programs.length === 0) throw error;
    if (isRerun) throw crashVerdict(error);
    task.isSuspect = !error.isClaimed;
    error.isClaimed = true;
    throw new Interruption();
  } finally {
    watchdog?.stop();
  }
}

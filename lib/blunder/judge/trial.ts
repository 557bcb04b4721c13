// The judge sees a program only through this contract, so lib needs no process or clock.

import { firstDifference } from "../explain/compare.ts";
import { formatGrid } from "../map/format_map.ts";
import type { Solved } from "../walk/walk.ts";

/** What one run may take. */
export interface Limits {
  readonly seconds: number;
  /** The length of its standard output. */
  readonly characters: number;
  /** Aborted when the result is no longer needed. */
  readonly signal: AbortSignal;
}

/** One run of a program. */
export interface Run {
  /** It ended by itself, well or badly, or was stopped at its limit of time or of output. */
  readonly end: "exit" | "crash" | "timeout" | "flood";
  readonly output: string;
  /** The end of its standard error. */
  readonly errors: string;
  /** The length of all of its standard error. */
  readonly errorLength: number;
  /** How a crash ended: "exited with code 1". */
  readonly status: string;
  readonly seconds: number;
}

/** Runs a player's solution once. */
export type RunProgram = (input: string, limits: Limits) => Promise<Run>;

export type Verdict = "pass" | "wrong-answer" | "timeout" | "crash";

/** A map, and what a program did on it. */
export interface Trial {
  readonly solved: Solved;
  readonly run: Run;
  readonly verdict: Verdict;
  /** The seconds that it was allowed, if the judge ran it. */
  readonly limit?: number;
}

/** How to try a program. */
export interface Runner {
  readonly program: RunProgram;
  /** The time allowed for each map. It is read as each run starts. */
  readonly seconds: number;
  /** How many maps run at once. */
  readonly parallel: number;
}

/** Far more than a right answer takes, even with spaces after every line. */
function outputLimit({ ending }: Solved): number {
  return (1 << 20) + 16 * ending.length;
}

/** A map as text, to tell whether it has been tried. */
export function mapKey({ map }: Solved): string {
  return `${map.columns}${map.tiles}`;
}

/** What a run comes to on a map. */
export function trialOf(solved: Solved, { run, limit }: Pick<Trial, "run" | "limit">): Trial {
  const trial = { solved, run, limit };
  if (run.end === "crash" || run.end === "timeout") return { ...trial, verdict: run.end };
  const wrong = run.end === "flood" || firstDifference(solved, run.output);
  return { ...trial, verdict: wrong ? "wrong-answer" : "pass" };
}

async function tryMap(solved: Solved, runner: Runner, signal: AbortSignal): Promise<Trial> {
  const { seconds } = runner;
  const limits = { seconds, characters: outputLimit(solved), signal };
  const run = await runner.program(formatGrid(solved.map), limits);
  // The page may stop a run sooner than it was asked to.
  const limit = run.end === "timeout" ? Math.min(seconds, run.seconds) : seconds;
  return trialOf(solved, { run, limit });
}

/** How many finished runs may wait behind a slow one, for each that runs at once. */
const LOOKAHEAD = 8;

/**
 * Tries maps several at a time, but yields the trials in the maps' order, so that which run
 * finishes first never shows. Leaving the loop stops the runs that were started ahead.
 */
export async function* tryInOrder(maps: Iterable<Solved>, runner: Runner): AsyncGenerator<Trial> {
  const stop = new AbortController();
  const source = maps[Symbol.iterator]();
  const started: Promise<Trial>[] = [];
  let running = 0;

  function refill(): void {
    while (
      !stop.signal.aborted && running < runner.parallel &&
      started.length < LOOKAHEAD * runner.parallel
    ) {
      const { done, value } = source.next();
      if (done) return;
      running++;
      const trial = tryMap(value, runner, stop.signal).finally(() => running--);
      started.push(trial);
      // An error is thrown when its turn comes. After a failure, later maps are rarely needed.
      trial.then(({ verdict }) => verdict === "pass" && refill(), () => {});
    }
  }

  try {
    for (refill(); started.length > 0; refill()) {
      const trial = await started[0];
      started.shift();
      yield trial;
    }
  } finally {
    stop.abort();
    await Promise.allSettled(started);
  }
}

// The jobs that a playing thread serves, on the command line and in the lab alike.

import type { JobContext } from "../../jobs.ts";
import { Game } from "../game.ts";
import { type History, playGame } from "../history.ts";
import type { Host } from "../programs/program.ts";
import { ProgramError } from "../programs/program_error.ts";
import { recordGame, type Recording } from "../recording.ts";
import type { Setup } from "../scenario/setup.ts";
import { type Batch, batchPlayer, type Tally } from "../tournament/tally.ts";
import type { JobInput, Report, WatchedInput, WatchedResult } from "./messages.ts";
import { Monitor, type Sandbox } from "./monitor.ts";

/** One game of a setup. */
export interface GameId {
  readonly setup: Setup;
  readonly game: number;
}

/** The jobs of every thread. */
export interface SurvivorJobs {
  tally(batch: Batch): Tally;
  history(game: GameId): History;
  record(game: GameId): Promise<Recording>;
  /** Loads the programmed species and makes their animals, but plays no turn. */
  load(input: JobInput): void;
}

/** Makes the jobs of every thread. */
export function survivorJobs(host: Host): SurvivorJobs {
  return {
    tally: batchPlayer(host),
    history: ({ setup, game }) => playGame(setup, { game, host }),
    record: ({ setup, game }) => recordGame(setup, { game, host }),
    load: ({ setup }) => new Game(setup, { host }).quit(),
  };
}

/** Jobs as a `ThreadPool` asks for them. */
export type WatchedJobs = Record<
  string,
  (watched: WatchedInput, context: JobContext<Report>) => Promise<WatchedResult>
>;

/** Makes a thread's table of jobs from plain ones, whose host holds species to their limits. */
export function watchedJobs(sandbox: Sandbox, jobsOn: (host: Host) => object): WatchedJobs {
  const monitor = new Monitor(sandbox);
  const jobs: WatchedJobs = {};
  for (const [name, job] of Object.entries(jobsOn(monitor.host))) {
    jobs[name] = async (watched, context) => {
      monitor.startJob(watched, context.report);
      try {
        const result = job(watched.input, context);
        return { timeUsed: monitor.timeUsed(), result: await result };
      } catch (error) {
        if (error instanceof ProgramError) return { fault: error.fault };
        throw error;
      }
    };
  }
  return jobs;
}

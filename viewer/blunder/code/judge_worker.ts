// The judge, off the page's thread. It has the page run the solution, through a port.

import { customTests, reportOnCustomTests } from "../../../lib/blunder/judge/custom_tests.ts";
import { DEFAULT_SECONDS, judge, STAGE_WORDS } from "../../../lib/blunder/judge/judge.ts";
import { type Report, reportOn } from "../../../lib/blunder/judge/report/report.ts";
import type { Limits, Run, RunProgram } from "../../../lib/blunder/judge/trial.ts";
import { JobClient, type JobContext } from "../../../lib/jobs.ts";
import { serveJobs } from "../../../lib/worker_jobs.ts";

/** What the page does for the judge. */
export interface PageJobs {
  run(request: Omit<Limits, "signal"> & { input: string }): Promise<Run>;
}

/** What the judge is doing, and how far it has come with that, from 0 to 1. */
export interface JudgeProgress {
  readonly doing: string;
  readonly share: number;
}

/** The sandbox takes one run at a time, but the next map can be made meanwhile. */
const PARALLEL = 2;

async function judgeSolution(
  { seed, port }: { seed: number; port: MessagePort },
  { report }: JobContext<JudgeProgress>,
): Promise<Report> {
  const page = new JobClient<PageJobs>(({ onReply }) => {
    port.onmessage = ({ data }) => onReply(data);
    return { send: (request) => port.postMessage(request), close: () => port.close() };
  });
  const program: RunProgram = (input, { seconds, characters }) =>
    page.run("run", { input, seconds, characters });
  const runner = { program, seconds: DEFAULT_SECONDS, parallel: PARALLEL };
  const judgement = await judge(runner, {
    seed,
    onProgress: (stage, share) => report({ doing: STAGE_WORDS[stage], share }),
  });
  return reportOn(judgement);
}

const jobs = { judgeSolution, customTests, reportOnCustomTests };

/** What the worker does. */
export type JudgeJobs = typeof jobs;

serveJobs(jobs);

// Walks a map, or checks an output, when that would hold up the page.

import { diagnose } from "../../../lib/blunder/explain/diagnose.ts";
import type { CityMap } from "../../../lib/blunder/map/map.ts";
import { type Recording, recordWalk } from "../../../lib/blunder/walk/timeline.ts";
import type { Solved } from "../../../lib/blunder/walk/walk.ts";
import type { JobContext } from "../../../lib/jobs.ts";
import { serveJobs } from "../../../lib/worker_jobs.ts";

const REPORT_MS = 100;

/** Records a map's walk, and reports the moves made so far. */
function record(map: CityMap, { report }: JobContext<number>): Recording | undefined {
  let nextReport = 0;
  return recordWalk(map, (moves) => {
    if (performance.now() < nextReport) return true;
    nextReport = performance.now() + REPORT_MS;
    report(moves);
    return true;
  });
}

const jobs = {
  record,
  diagnose: ({ solved, output }: { solved: Solved; output: string }) => diagnose(solved, output),
};

/** What the worker does. */
export type WalkJobs = typeof jobs;

serveJobs(jobs);

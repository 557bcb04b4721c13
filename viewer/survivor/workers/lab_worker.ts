// Every game of the lab is played here, off the page's thread.

import type { Host } from "../../../lib/survivor/programs/program.ts";
import { LOCKING_SCRIPT } from "../../../lib/survivor/programs/realm.ts";
import {
  type SurvivorJobs,
  survivorJobs,
  watchedJobs,
} from "../../../lib/survivor/threads/jobs.ts";
import { serveJobs } from "../../../lib/worker_jobs.ts";
import { type ReplayJobs, replayJobs } from "../replay/jobs.ts";

/** The jobs of the lab's threads. */
export type LabJobs = SurvivorJobs & ReplayJobs;

// Taken now, since locking the realm removes them.
const { eval: evaluateGlobally, performance } = self;
let isLocked = false;

/** A worker has one realm, so it is locked before the first species' code runs in it. */
function evaluate(script: string): unknown {
  if (!isLocked) evaluateGlobally(LOCKING_SCRIPT);
  isLocked = true;
  return evaluateGlobally(script);
}

function labJobs(host: Host): LabJobs {
  return { ...survivorJobs(host), ...replayJobs(host) };
}

serveJobs(watchedJobs({ evaluate, now: () => performance.now() / 1000 }, labJobs));

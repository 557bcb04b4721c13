import type { JobClient } from "../../../lib/jobs.ts";
import { workerClient } from "../../shared/workers/client.ts";
import type { SolverJobs } from "./solver_worker.ts";
import source from "./solver_worker.ts" with { type: "text" };

/** The solver in a worker of its own, until `signal` ends it. */
export function startSolver(signal: AbortSignal): JobClient<SolverJobs> {
  return workerClient<SolverJobs>(source, signal);
}

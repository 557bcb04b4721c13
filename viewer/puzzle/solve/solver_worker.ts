// The solver of the command line. It is given shuffled pixels, and never the answer.

import type { JobContext } from "../../../lib/jobs.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import { findLayout, type LayoutHints } from "../../../lib/puzzle/solver/layout/find_layout.ts";
import type { Layout } from "../../../lib/puzzle/solver/layout/layout.ts";
import type { Tiles } from "../../../lib/puzzle/solver/layout/tiles.ts";
import {
  type Solution,
  solve,
  type SolveOptions,
  solveTiles,
  type SolveTilesOptions,
} from "../../../lib/puzzle/solver/solve.ts";
import { serveJobs } from "../../../lib/worker_jobs.ts";

const jobs = {
  solve(
    { picture, ...options }: SolveOptions & { picture: Picture },
    { report }: JobContext<number>,
  ): Solution {
    return solve(picture, { ...options, onProgress: report });
  },
  findLayout({ picture, ...hints }: LayoutHints & { picture: Picture }): Layout {
    return findLayout(picture, hints);
  },
  solveTiles(
    { tiles, ...options }: SolveTilesOptions & { tiles: Tiles },
    { report }: JobContext<number>,
  ): Solution {
    return solveTiles(tiles, { ...options, onProgress: report });
  },
};

export type SolverJobs = typeof jobs;

serveJobs(jobs);

// The solver of the command line. It is given the shuffled pixels and the grid, and nothing else.

import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { type Solution, solve, type SolveOptions } from "../../lib/puzzle/solver/solve.ts";

/** The share of the work done, and at last the solution. */
export type SolverMessage = number | Solution;

self.onmessage = ({ data: [picture, options] }: MessageEvent<[Picture, SolveOptions]>) => {
  const post: (message: SolverMessage) => void = (message) => postMessage(message);
  post(solve(picture, { ...options, onProgress: post }));
};

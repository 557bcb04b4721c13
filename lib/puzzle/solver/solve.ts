// The solver reads the pixels along each side (strips.ts), scores pairs of sides as seams
// (judge.ts), turns the scores into chances (matches.ts), and looks for the layout whose seams are
// the likeliest (search.ts).

import type { Board, Grid } from "../board.ts";
import { countPieces } from "../image/cut.ts";
import type { Picture } from "../image/picture.ts";
import { chooseJudge } from "./judge.ts";
import { Matches } from "./matches.ts";
import { search } from "./search.ts";
import { readRims } from "./strips.ts";
import { upright } from "./upright.ts";

/** The grid of a scrambled picture, and how to solve it. */
export interface SolveOptions extends Grid {
  /** Whether pieces may have been turned. True unless given. */
  readonly turns?: boolean;
  /** Called now and then with the share of the work done, from 0 to 1. It never goes back. */
  readonly onProgress?: (share: number) => void;
}

/** The board that restores a scrambled picture. */
export interface Solution extends Board {
  /** The index of every cell, in the order that the solver filled them. */
  readonly order: readonly number[];
}

/** The share of the progress that matching sides takes. The search has the rest. */
const MATCHING = 0.5;

/**
 * Restores a scrambled picture from its pixels alone. The grid must cut it into 2 to 10,000 square
 * pieces. With turns, the whole may come out rotated. One picture always gives one solution.
 */
export function solve(picture: Picture, options: SolveOptions): Solution {
  const { rows, columns, turns = true, onProgress } = options;
  countPieces(options);
  const rims = readRims(picture, options);
  const matches = new Matches(
    chooseJudge(rims, turns),
    (share) => onProgress?.(MATCHING * share),
  );
  const found = search(
    { rows, columns, turns, matches },
    (share) => onProgress?.(MATCHING + (1 - MATCHING) * share),
  );
  const { poses, order } = turns ? upright(found, { rows, columns, strips: rims.coarse }) : found;
  onProgress?.(1);
  const cells = Array.from(poses, (pose) => ({ piece: pose >> 2, turns: pose & 3 }));
  return { rows, columns, cells, order: [...order] };
}

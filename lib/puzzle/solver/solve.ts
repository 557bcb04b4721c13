// The solver scores pairs of sides as seams (score/), looks for the placement whose seams are the
// likeliest (assemble/), and says how far that can be trusted (confidence.ts).

import { InputError } from "../../input_error.ts";
import type { Board, Grid } from "../board.ts";
import { countPieces, formatGrid, pieceSide, square } from "../image/cut.ts";
import type { Picture } from "../image/picture.ts";
import { assemblyOf } from "./assemble/assembly.ts";
import { upright } from "./assemble/upright.ts";
import { assemble, type Assembled, assembleFindingTurns } from "./assemble/assemble.ts";
import { type Confidence, confidenceOf } from "./confidence.ts";
import { plainLayout } from "./layout/layout.ts";
import { cutTiles, type Tiles } from "./layout/tiles.ts";
import { type Pieces, piecesOf } from "./pieces.ts";
import { chooseModel } from "./score/choose_model.ts";
import { cellOf, HALF_TURNS, NO_TURNS, NONE, QUARTER_TURNS } from "./sides.ts";

/** How to solve some tiles. */
export interface SolveTilesOptions {
  /** Whether pieces may have been turned. Unless given, the solver finds out. */
  readonly turns?: boolean;
  /** The shape of the picture, for loose tiles. Unless given, the solver finds it. */
  readonly grid?: Grid;
  /** Called now and then with the share of the work done, from 0 to 1. It never goes back. */
  readonly onProgress?: (share: number) => void;
}

/** The grid of a scrambled picture, and how to solve it. */
export interface SolveOptions extends Grid, Omit<SolveTilesOptions, "grid"> {}

/** The board that restores a scrambled picture. */
export interface Solution extends Board, Confidence {
  /** The index of every cell, in the order that the solver filled them. */
  readonly order: readonly number[];
  /** Whether any piece is given a turn. */
  readonly turned: boolean;
  /** The piece that is blank, as in a sliding puzzle, if there is one. */
  readonly blank?: number;
}

function solutionOf(
  pieces: Pieces,
  found: Assembled,
  { anyShape }: { anyShape: boolean },
): Solution {
  const { assembly, penalties, turnStep } = found;
  const placement = upright(assembly, { pieces, scorer: penalties.scorer, turnStep, anyShape });
  const cells = Array.from(placement.poses, cellOf).map(({ piece, turns }) => ({
    piece: pieces.tileNumbers[piece],
    turns: piece === pieces.blank ? 0 : turns,
  }));
  return {
    rows: placement.rows,
    columns: placement.columns,
    cells,
    order: [...placement.order],
    turned: cells.some(({ turns }) => turns !== 0),
    ...pieces.blank !== NONE && { blank: pieces.tileNumbers[pieces.blank] },
    ...confidenceOf(assemblyOf(placement, penalties), found),
  };
}

/** The grid to fill, if it is known. */
function gridOf({ layout, loose }: Tiles, wanted: Grid | undefined): Grid | undefined {
  const count = countPieces(layout);
  if (!loose) return layout;
  if (!wanted || countPieces(wanted) === count) return wanted;
  throw new InputError(`A ${formatGrid(wanted)} grid does not hold exactly ${count} tiles.`);
}

/**
 * Restores a picture from its tiles' pixels alone. If they were turned, the whole may come out
 * rotated. The same tiles always give the same picture.
 */
export function solveTiles(tiles: Tiles, options: SolveTilesOptions = {}): Solution {
  const grid = gridOf(tiles, options.grid);
  let shown = 0;
  const onProgress = (share: number) => options.onProgress?.(shown = Math.max(shown, share));
  onProgress(0);
  const pieces = piecesOf(tiles);
  const possible = pieces.width === pieces.height ? QUARTER_TURNS : HALF_TURNS;
  const allowed = options.turns === false ? NO_TURNS : possible;
  const task = { pieces, model: chooseModel(pieces, allowed), grid, onProgress };
  const found = (options.turns === undefined ? assembleFindingTurns : assemble)(task, allowed);
  onProgress(1);
  return solutionOf(pieces, found, { anyShape: !grid });
}

/** Restores a picture that a grid cuts into 2 to 10,000 square pieces, as `solveTiles` does. */
export function solve(picture: Picture, options: SolveOptions): Solution {
  const { rows, columns, ...how } = options ?? {};
  const grid = { rows, columns };
  countPieces(grid);
  if (!picture) throw new InputError("A picture is needed: its width, height and data.");
  const side = pieceSide(picture, grid);
  return solveTiles(cutTiles(picture, plainLayout(grid, square(side))), how);
}

/**
 * The picture puzzle: built-in pictures, the game, and a solver that needs only the pixels.
 *
 * @example Play a game by following its hints
 * ```ts
 * import assert from "node:assert/strict";
 * import { puzzle } from "@gridgames/gridgames";
 *
 * const grid = { rows: 4, columns: 4 };
 * const likeness = puzzle.likenessOf(puzzle.paintPicture("reef", { width: 200 }), grid);
 * let game = puzzle.newGame(grid, { seed: 7, likeness });
 * while (!puzzle.isWon(game, likeness)) game = puzzle.play(game, puzzle.hint(game, likeness)!);
 * assert.equal(game.moves.length, puzzle.par(game, likeness));
 * ```
 *
 * @example Scramble a picture, and restore it from its pixels
 * ```ts
 * import assert from "node:assert/strict";
 * import { puzzle } from "@gridgames/gridgames";
 *
 * const grid = { rows: 3, columns: 4 };
 * const picture = puzzle.crop(puzzle.paintPicture("balloons", { width: 400 }), grid);
 * const scrambled = puzzle.arrange(picture, puzzle.deal(grid, { seed: 7, turns: false }));
 * const solution = puzzle.solve(scrambled, { ...grid, turns: false });
 * assert.deepEqual(puzzle.arrange(scrambled, solution), picture);
 * ```
 *
 * @module
 */

export type { Board, Cell, Grid } from "./board.ts";
export { arrange, crop, type Size } from "./image/cut.ts";
export { deal, type DealOptions } from "./game/deal.ts";
export { boardOf, type Game, isWon, newGame, play, redo, undo } from "./game/game.ts";
export { type Likeness, likenessOf } from "./game/likeness.ts";
export { type Group, groupsOf, type Seam } from "./game/groups.ts";
export type { Carry, Move } from "./game/move.ts";
export { hint, type HintOptions, par, type ParOptions } from "./game/par.ts";
export type { Picture } from "./image/picture.ts";
export {
  type PaintOptions,
  paintPicture,
  PICTURE_NAMES,
  type PictureName,
} from "./pictures/paint.ts";
export type { Confidence } from "./solver/confidence.ts";
export { drawTiles } from "./solver/layout/draw.ts";
export { findLayout, type LayoutHints } from "./solver/layout/find_layout.ts";
export type { Layout } from "./solver/layout/layout.ts";
export { cutTiles, looseTiles, type NamedTile, type Tiles } from "./solver/layout/tiles.ts";
export {
  type Solution,
  solve,
  type SolveOptions,
  solveTiles,
  type SolveTilesOptions,
} from "./solver/solve.ts";

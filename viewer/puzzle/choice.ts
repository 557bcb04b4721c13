// What the start screen is set to. It outlasts a reload.

import { InputError, outcomeOf } from "../../lib/input_error.ts";
import { formatLink, parseLink } from "../../lib/link.ts";
import type { Grid } from "../../lib/puzzle/board.ts";
import { cropOf, type Size } from "../../lib/puzzle/image/cut.ts";
import { checkGrid, gridNear } from "../../lib/puzzle/game/grids.ts";
import { isPhoto, parsePuzzleLink, type Setup } from "../../lib/puzzle/stored/link.ts";
import { PICTURE_NAMES } from "../../lib/puzzle/pictures/paint.ts";
import { keep, recall } from "../shared/storage.ts";
import { createStore } from "../shared/store.ts";
import { linkTo } from "./places.ts";

/** A deal but for its seed, which is drawn when it is played. */
export type Choice = Omit<Setup, "seed">;

/** The shape of every built-in picture. */
export const SQUARE: Size = { width: 400, height: 400 };

const CLASSIC: Choice = { picture: PICTURE_NAMES[0], rows: 4, columns: 4, turns: true };

function recallChoice(): Choice {
  const link = outcomeOf(() => parsePuzzleLink(parseLink(recall("puzzle.choice") ?? "").fields));
  return link && !(link instanceof InputError) ? link.setup : CLASSIC;
}

const choice = createStore(recallChoice());
/** The size last asked for, so that trying pictures of several shapes does not make it drift. */
let pieces = choice.get().rows * choice.get().columns;

/** A hook: the picture, grid and turns chosen. */
export const useChoice: () => Choice = choice.use;

function choose(change: Partial<Choice>): void {
  choice.set({ ...choice.get(), ...change });
  keep("puzzle.choice", formatLink(linkTo({ ...choice.get(), seed: 0 })));
}

/** The photo that the player last chose, which stays on offer. */
export function recallOwnPhoto(): string | undefined {
  return recall("puzzle.photo");
}

/** Chooses a picture of the given size, and a grid that follows its shape. */
export function choosePicture(picture: string, size: Size): void {
  if (isPhoto(picture)) keep("puzzle.photo", picture);
  choose({ picture, ...gridNear(size, pieces) });
}

/** Chooses a grid, or refuses one that cannot be played on a picture of this size. */
export function chooseGrid(grid: Grid, size: Size): void {
  cropOf(size, checkGrid(grid));
  pieces = grid.rows * grid.columns;
  choose(grid);
}

export function chooseTurns(turns: boolean): void {
  choose({ turns });
}

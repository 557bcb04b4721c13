// What the start screen is set to. It outlasts a reload.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { formatLink, parseLink } from "../../../lib/link.ts";
import type { Grid } from "../../../lib/puzzle/board.ts";
import { cropOf, type Size } from "../../../lib/puzzle/image/cut.ts";
import {
  gridNear,
  MOST_TO_PLAY,
  startsWithGroups,
  startsWithTurns,
} from "../../../lib/puzzle/game/grids.ts";
import { isPhoto, parsePuzzleLink, type Setup } from "../../../lib/puzzle/stored/link.ts";
import { PICTURE_NAMES } from "../../../lib/puzzle/pictures/paint.ts";
import { keep, recall } from "../../shared/storage.ts";
import { createStore } from "../../shared/store.ts";
import { linkTo } from "../links.ts";

/** A deal but for its seed, which is drawn when it is played. */
export type Choice = Omit<Setup, "seed">;

/** The shape of every built-in picture. */
export const SQUARE: Size = { width: 400, height: 400 };

/** The rules that follow the grid until the player switches them. */
type Rule = "turns" | "groups";

/** A picture on a grid, with the rules that the player chose, or else those that suit the grid. */
function withRules({ picture, rows, columns }: Grid & { picture: string }): Choice {
  const grid = { rows, columns };
  const isOn = (rule: Rule, usually: boolean): boolean =>
    (recall(`puzzle.${rule}`) ?? (usually ? "on" : "off")) === "on";
  return {
    picture,
    ...grid,
    turns: isOn("turns", startsWithTurns(grid)),
    groups: isOn("groups", startsWithGroups(grid)),
    eitherWay: true,
  };
}

function recallChoice(): Choice {
  const text = recall("puzzle.choice") ?? "";
  const link = outcomeOf(() => parsePuzzleLink(parseLink(text).fields));
  if (!link || link instanceof InputError) {
    return withRules({ picture: PICTURE_NAMES[0], rows: 4, columns: 4 });
  }
  // In version 1 turns were off only by the player's choice.
  if (text.includes("v=1") && !link.setup.turns) keep("puzzle.turns", "off");
  return withRules(link.setup);
}

const choice = createStore(recallChoice());
/** The size last asked for, so that trying pictures of several shapes does not make it drift. */
let pieces = choice.get().rows * choice.get().columns;

/** A hook: the picture, grid and rules chosen. */
export const useChoice: () => Choice = choice.use;

function choose(change: Partial<Choice>): void {
  choice.set(withRules({ ...choice.get(), ...change }));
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
  cropOf(size, grid);
  pieces = grid.rows * grid.columns;
  choose(grid);
}

/** Chooses the rows or the columns. Where that makes too many pieces, the other gives way. */
export function chooseSide(side: keyof Grid, count: number, size: Size): void {
  const { rows, columns } = choice.get();
  const most = Math.floor(MOST_TO_PLAY / count);
  chooseGrid({ rows: Math.min(rows, most), columns: Math.min(columns, most), [side]: count }, size);
}

export function chooseRule(rule: Rule, on: boolean): void {
  keep(`puzzle.${rule}`, on ? "on" : "off");
  choose({});
}

// Finds the tiles of a scrambled picture: for each box that may hold them (margins.ts), the spacing
// of columns and of rows (spacing.ts) that best meets the visible cuts (cut_contrast.ts).

import { InputError } from "../../../input_error.ts";
import type { Grid } from "../../board.ts";
import { type Box, gridFor, MOST_PIECES, type Size, square, USUAL_GRID } from "../../image/cut.ts";
import type { Picture } from "../../image/picture.ts";
import { type Layout, plainLayout } from "./layout.ts";
import { candidateBoxes, isMostlyPage } from "./margins.ts";
import { type Axis, profileOf } from "./cut_contrast.ts";
import { plainSpacing, scoreOf, type Spacing, type Span, visitSpacings } from "./spacing.ts";

/** The score at which cuts count as visible. */
const VISIBLE = 0.5;
/** Less will do for an axis whose tiles would be square, given visible cuts on the other. */
const VISIBLE_IF_SQUARE = 0.15;
/** On a mostly bare page, rows alone need this score, and columns alone the next. */
const VISIBLE_AMONG_TEXT = 5;
const VISIBLE_AMONG_STROKES = 1.25;

/** An oblong must beat the square by this factor, and a part of the picture the whole. */
const OBLONG_LEAD = 1.2;
const PART_LEAD = 1.1;
/** What remains of the score of rows with gaps and no columns, which are as a rule lines of text. */
const SPACED_ROWS = 0.1;
/** How far the gutters of rows and of columns may differ, in pixels. */
const GUTTER_SLACK = 1.5;

/** What is known of a layout. Margins and gutters are found all the same. */
export interface LayoutHints {
  /** The rows and columns. */
  readonly grid?: Grid;
  /** The size of a tile, in place of `grid`. */
  readonly piece?: Size;
}

interface Scored {
  readonly spacing: Spacing;
  readonly score: number;
}

/** The columns, and the rows. */
type Pair = readonly [Scored, Scored];

function totalScore([{ spacing: x, score: xScore }, { spacing: y, score: yScore }]: Pair): number {
  const mayBeText = x.count === 1 && y.gap > 0;
  return (xScore + yScore) * (mayBeText ? SPACED_ROWS : 1);
}

/** The spacings of an axis that the picture gives any reason for, the best first. */
function rankSpacings(picture: Picture, axis: Axis, box: Box): Scored[] {
  const profile = profileOf(picture, axis, box);
  const ranked: Scored[] = [];
  visitSpacings(spanOf(box, axis), (spacing) => {
    const score = scoreOf(spacing, profile);
    if (score > VISIBLE_IF_SQUARE) ranked.push({ spacing, score });
  });
  return ranked.sort((a, b) => b.score - a.score);
}

function spanOf({ left, top, width, height }: Box, axis: Axis): Span {
  return axis === "x" ? { start: left, length: width } : { start: top, length: height };
}

/** The side of a tile as it was cut, before lines hid a part of it. */
function fullSize({ size, gap, drawnLines }: Spacing): number {
  return drawnLines ? size + gap : size;
}

function layoutOf(x: Spacing, y: Spacing): Layout {
  return {
    rows: y.count,
    columns: x.count,
    left: x.start,
    top: y.start,
    tileWidth: x.size,
    tileHeight: y.size,
    gapX: x.gap,
    gapY: y.gap,
    drawnLines: x.drawnLines || y.drawnLines,
    leftover: { width: x.leftover, height: y.leftover },
  };
}

/** Whether two axes have the same kind of gap, as those of one puzzle do. */
function haveSameGaps(a: Spacing, b: Spacing): boolean {
  return a.drawnLines === b.drawnLines &&
    Math.abs(a.gap - b.gap) <= (a.drawnLines ? 0 : GUTTER_SLACK);
}

/** The best spacing to go with the other axis' `lead`. Failing all, the pieces are strips. */
function partnerOf(lead: Scored, ranked: readonly Scored[], span: Span): Scored {
  const fitting = ranked.filter(({ spacing }) =>
    haveSameGaps(spacing, lead.spacing) && spacing.count * lead.spacing.count <= MOST_PIECES
  );
  const square = fitting.find(({ spacing }) => Math.abs(spacing.size - lead.spacing.size) < 1);
  const oblong = fitting.find(({ score }) =>
    score > Math.max(VISIBLE, OBLONG_LEAD * (square?.score ?? 0))
  );
  return oblong ?? square ?? { spacing: plainSpacing(span, span.length), score: 0 };
}

/** The score that a pair needs. On a mostly bare page, lines of text and strokes pass for strips. */
function leastScore([columns, rows]: Pair, { isPage }: { isPage: boolean }): number {
  if (isPage && columns.spacing.count === 1) return VISIBLE_AMONG_TEXT;
  if (isPage && rows.spacing.count === 1) return VISIBLE_AMONG_STROKES;
  return VISIBLE;
}

/** The best columns and rows in a box, where nothing is known of them. */
function findSpacings(picture: Picture, box: Box): Pair | undefined {
  const xs = rankSpacings(picture, "x", box);
  const ys = rankSpacings(picture, "y", box);
  const leads = (ranked: Scored[]): Scored[] =>
    [ranked[0], ranked.find(({ spacing }) => spacing.gap === 0)].filter((lead) =>
      lead !== undefined
    )
      .filter(({ score }) => score >= VISIBLE);
  const pairs = [
    ...leads(xs).map((x): Pair => [x, partnerOf(x, ys, spanOf(box, "y"))]),
    ...leads(ys).map((y): Pair => [partnerOf(y, xs, spanOf(box, "x")), y]),
  ];
  const isPage = isMostlyPage(picture, box);
  return pairs.sort((a, b) => totalScore(b) - totalScore(a))
    .find((pair) => totalScore(pair) >= leastScore(pair, { isPage }));
}

/** The best columns and rows in a box that agree with a hint. Without visible cuts, the plainest. */
function fitSpacings(picture: Picture, box: Box, hints: LayoutHints): Pair | undefined {
  const fit = (axis: Axis, count?: number, size?: number): Scored => {
    const span = spanOf(box, axis);
    const visible = rankSpacings(picture, axis, box).find(({ spacing, score }) =>
      score > VISIBLE &&
      (size === undefined ? spacing.count === count : Math.abs(fullSize(spacing) - size) < 1)
    );
    const spacing = plainSpacing(span, size ?? Math.floor(span.length / count!), count);
    return visible ?? { spacing, score: 0 };
  };
  const x = fit("x", hints.grid?.columns, hints.piece?.width);
  const y = fit("y", hints.grid?.rows, hints.piece?.height);
  return [x, y].every(({ spacing }) => spacing.count * spacing.size >= 1) ? [x, y] : undefined;
}

function bestLayout(
  picture: Picture,
  spacingsIn: (box: Box) => Pair | undefined,
): Layout | undefined {
  let best: { layout: Layout; score: number } | undefined;
  for (const box of candidateBoxes(picture)) {
    const pair = spacingsIn(box);
    // The whole picture comes first.
    if (!pair || (best && totalScore(pair) <= PART_LEAD * best.score)) continue;
    best = { layout: layoutOf(pair[0].spacing, pair[1].spacing), score: totalScore(pair) };
  }
  return best?.layout;
}

/** The layout that a picture's cuts show, if they show one. */
export function tryFindLayout(picture: Picture): Layout | undefined {
  return bestLayout(picture, (box) => findSpacings(picture, box));
}

/** What is tried where no cuts show: 4 by 4, if that makes squares. A refusal ends in the `mend`. */
export function usualLayout(size: Size, mend: string): Layout {
  const side = size.width / USUAL_GRID.columns;
  if (Number.isInteger(side) && side * USUAL_GRID.rows === size.height) {
    return plainLayout(USUAL_GRID, square(side));
  }
  throw new InputError(
    `No cuts show in this picture, so it may be whole already. If it is not, ${mend}.`,
  );
}

/**
 * Finds where the tiles of a scrambled picture lie. Where no cuts show and no hint is given, it is
 * 4 by 4 if that makes squares, and is refused otherwise.
 */
export function findLayout(picture: Picture, hints: LayoutHints = {}): Layout {
  if (!hints.grid && !hints.piece) {
    return tryFindLayout(picture) ?? usualLayout(picture, "give its rows and columns");
  }
  gridFor(picture, hints);
  return bestLayout(picture, (box) => fitSpacings(picture, box, hints))!;
}

import { InputError } from "../../input_error.ts";
import { formatCount } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import type { Grid } from "../board.ts";
import type { Size } from "../image/cut.ts";

/** The most pieces that a game may have. */
export const MOST_TO_PLAY = 400;

/** Whether a new game on this grid moves joined pieces as one, until the player chooses. */
export function startsWithGroups({ rows, columns }: Grid): boolean {
  return rows * columns > 25;
}

/** Whether a new game on this grid has turned pieces, until the player chooses. */
export function startsWithTurns({ rows, columns }: Grid): boolean {
  return rows * columns <= 36;
}

/** Returns the rows and columns of a grid that can be played, and refuses any other. */
export function checkGrid(grid: Grid): Grid {
  const { rows, columns } = { ...grid };
  checkWholeNumber(rows, { name: "The number of rows", min: 2, max: MOST_TO_PLAY / 2 });
  checkWholeNumber(columns, { name: "The number of columns", min: 2, max: MOST_TO_PLAY / 2 });
  if (rows * columns <= MOST_TO_PLAY) return { rows, columns };
  throw new InputError(
    `${rows} by ${columns} is ${formatCount(rows * columns)} pieces, and a game has at most ` +
      `${MOST_TO_PLAY}. Use fewer rows or columns.`,
  );
}

/** The share of a picture that is cropped away to cut it into a grid of squares. */
export function croppedShare({ width, height }: Size, { rows, columns }: Grid): number {
  const misfit = width * rows / (height * columns);
  return 1 - Math.min(misfit, 1 / misfit);
}

/** The grids that follow a picture's shape, from the fewest pieces to the most. */
export function gridsFor({ width, height }: Size): Grid[] {
  const short = Math.min(width, height);
  const long = Math.max(width, height);
  if (short < 2) {
    throw new InputError(`A picture of ${width} by ${height} pixels is too small to cut up.`);
  }
  const grids: Grid[] = [];
  for (let few = 2; few <= short; few++) {
    const many = Math.min(Math.round(few * long / short), MOST_TO_PLAY / 2);
    if (few * many > MOST_TO_PLAY) break;
    grids.push(width < height ? { rows: many, columns: few } : { rows: few, columns: many });
  }
  return grids;
}

/** The grid of about `pieces` pieces that follows a picture's shape, with little cropped away. */
export function gridNear(size: Size, pieces: number): Grid {
  const cost = (grid: Grid): number => {
    const ratio = grid.rows * grid.columns / pieces;
    return ratio === 1 ? 0 : Math.max(ratio, 1 / ratio) + 2 * croppedShare(size, grid);
  };
  return gridsFor(size).reduce((best, grid) => cost(grid) < cost(best) ? grid : best);
}

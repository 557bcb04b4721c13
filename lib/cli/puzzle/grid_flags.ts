import { InputError } from "../../input_error.ts";
import type { Grid } from "../../puzzle/board.ts";
import {
  formatGrid,
  formatSize,
  MOST_PIECES,
  parseGrid,
  type Size,
} from "../../puzzle/image/cut.ts";
import { formatCount, plural } from "../../text.ts";
import { type Flag, valued, wholeNumber } from "../framework/flags.ts";

/** The grid when neither flag is given. */
export const USUAL_GRID: Grid = { rows: 4, columns: 4 };

/** A grid and its pieces, for a message: "16 pieces of 240 px (4x4)". */
export function formatPieces(grid: Grid, side: number): string {
  return `${plural(grid.rows * grid.columns, "piece")} of ${formatCount(side)} px (${
    formatGrid(grid)
  })`;
}

/** `--grid` and `--piece`, of which a command takes one. */
export const GRID_FLAGS: { grid: Flag<Grid>; piece: Flag<number> } = {
  grid: valued(
    { placeholder: "ROWSxCOLUMNS", help: "Pieces down and across (default 4x4)" },
    parseGrid,
  ),
  piece: wholeNumber("The side of a piece, in place of --grid", {
    min: 1,
    max: 65_535,
    placeholder: "PIXELS",
  }),
};

/** The grid that the flags ask for, on a picture of this size. It may leave pixels over. */
export function gridFor(
  size: Size,
  { grid = USUAL_GRID, piece }: { grid?: Grid; piece?: number },
): Grid {
  if (piece === undefined) {
    if (grid.rows <= size.height && grid.columns <= size.width) return grid;
    throw new InputError(
      `${formatSize(size)} is too small for a ${formatGrid(grid)} grid. Use fewer pieces.`,
    );
  }
  const rows = Math.floor(size.height / piece), columns = Math.floor(size.width / piece);
  const count = rows * columns;
  if (count >= 2 && count <= MOST_PIECES) return { rows, columns };
  throw new InputError(
    `--piece ${piece} cuts ${formatSize(size)} into ${plural(count, "piece")}, and a puzzle has ` +
      `2 to ${formatCount(MOST_PIECES)}. Use ${count < 2 ? "smaller" : "larger"} pieces.`,
  );
}

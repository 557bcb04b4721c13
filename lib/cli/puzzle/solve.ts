import { InputError, within } from "../../input_error.ts";
import type { Board, Grid } from "../../puzzle/board.ts";
import { arrange, formatGrid, formatSize } from "../../puzzle/image/cut.ts";
import type { Picture } from "../../puzzle/image/picture.ts";
import { type Solution, solve, type SolveOptions } from "../../puzzle/solver/solve.ts";
import { visibleGrid } from "../../puzzle/solver/visible_grid.ts";
import { printable } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { sourceName } from "../system/files.ts";
import { FORCE, path, toggle } from "../framework/flags.ts";
import { print, printNote } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { formatPieces, GRID_FLAGS, gridFor } from "./grid_flags.ts";
import { imageWriter, readImage } from "./image/file.ts";

/** Where a piece's top points after each number of clockwise turns. */
const ARROWS = "↑→↓←";

/** The grid that the flags ask for. It must cover the picture exactly, or no seam would be found. */
function exactGrid(picture: Picture, flags: { grid?: Grid; piece?: number }): Grid {
  const grid = gridFor(picture, flags),
    side = flags.piece ?? Math.floor(picture.width / grid.columns);
  const seen = visibleGrid(picture);
  const hint = seen && `It looks cut into ${formatGrid(seen)}: try --grid ${formatGrid(seen)}.`;
  if (side * grid.columns !== picture.width || side * grid.rows !== picture.height) {
    const cause = flags.piece === undefined
      ? `The ${formatGrid(grid)} grid does not cut ${formatSize(picture)} into square pieces.`
      : `Pieces of ${side} px do not divide ${formatSize(picture)}.`;
    throw new InputError(
      `${cause} ${hint ?? "Give the --grid or --piece that it was scrambled with."}`,
    );
  }
  if (seen && seen.rows !== grid.rows) {
    printNote(`warning: ${formatGrid(grid)} may be the wrong grid for this picture. ${hint}`);
  }
  return grid;
}

function solveWithProgress(picture: Picture, options: SolveOptions): Solution {
  using progress = new Progress("Solving");
  return solve(picture, { ...options, onProgress: (share) => progress.update(share) });
}

/** A board as a table: each cell's piece, and an arrow for its turns. */
function formatBoard({ columns, cells }: Board): string {
  const digits = String(cells.length - 1).length;
  return cells.map(({ piece, turns }, cell) =>
    String(piece).padStart(digits) + ARROWS[turns] + ((cell + 1) % columns === 0 ? "\n" : " ")
  ).join("").trimEnd();
}

/** `gridgames puzzle solve` */
export const command: Command = defineCommand({
  about: `Restores a picture whose square pieces were shuffled and turned, from its pixels alone.
    Edges cannot tell which way is up, so the whole may come out rotated.

    IMAGE is a PNG, JPEG, WebP, GIF or BMP file, or - for standard input. Give the --grid or --piece
    that it was scrambled with. Without --out or --json, the placement is printed as a table.`,
  operands: { usage: "IMAGE", min: 1, max: 1 },
  flags: {
    out: path("FILE", "Write the restored picture: .png, .jpg or .bmp"),
    ...GRID_FLAGS,
    "no-turns": toggle("The pieces were only shuffled, so keep them upright"),
    json: toggle("Print each cell's piece and its clockwise quarter turns"),
    force: FORCE,
  },
  exclusive: [["grid", "piece"]],
  examples: [
    "gridgames puzzle solve scrambled.png --out restored.png",
    "gridgames puzzle solve reef.png --grid 18x24 --json",
    "gridgames puzzle solve pieces.png --piece 100 --no-turns --out photo.png",
  ],
  async run(flags, [source]) {
    const { out, json, force } = flags;
    const write = out === undefined ? undefined : imageWriter(out, { force });
    const picture = await readImage(source);
    const grid = within(sourceName(source), () => exactGrid(picture, flags));
    const start = performance.now();
    const { cells } = solveWithProgress(picture, { ...grid, turns: !flags["no-turns"] });
    const seconds = ((performance.now() - start) / 1000).toFixed(2);
    const board = { ...grid, cells };
    await write?.(arrange(picture, board));

    printNote(`Placed ${formatPieces(grid, picture.width / grid.columns)} in ${seconds} s.`);
    if (json) print(JSON.stringify(board));
    else if (out !== undefined) print(`Wrote ${printable(out)}.`);
    else {
      print(formatBoard(board));
      printNote("Add --out restored.png to write the picture.");
    }
  },
});

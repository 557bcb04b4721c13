import { InputError, within } from "../../input_error.ts";
import type { Board } from "../../puzzle/board.ts";
import { formatGrid, formatSize } from "../../puzzle/image/cut.ts";
import type { Picture } from "../../puzzle/image/picture.ts";
import { describeConfidence } from "../../puzzle/solver/confidence.ts";
import { drawTiles } from "../../puzzle/solver/layout/draw.ts";
import {
  findLayout,
  type LayoutHints,
  tryFindLayout,
  usualLayout,
} from "../../puzzle/solver/layout/find_layout.ts";
import { describeLayout, type Layout } from "../../puzzle/solver/layout/layout.ts";
import { cutTiles, looseTiles, type Tiles } from "../../puzzle/solver/layout/tiles.ts";
import { type Solution, solveTiles, type SolveTilesOptions } from "../../puzzle/solver/solve.ts";
import { formatCount, listOf, printable, printableJson } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { FORCE, path, toggle } from "../framework/flags.ts";
import { sourceName } from "../system/files.ts";
import { print, printNote } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { gridFlag, PIECE_SIZE } from "./grid_flags.ts";
import { imageWriter, readImage } from "./image/file.ts";
import { imagePaths, readTiles } from "./tile_files.ts";

/** Where a piece's top points after each number of clockwise turns. */
const ARROWS = "↑→↓←";
/** The most doubtful cells that are listed in words. */
const MOST_LISTED = 8;

/** The layout that the flags ask for, or else the one that the picture shows. */
function layoutOf(picture: Picture, hints: LayoutHints): Layout {
  const seen = tryFindLayout(picture);
  if (hints.grid || hints.piece) {
    const layout = findLayout(picture, hints);
    if (seen && formatGrid(seen) !== formatGrid(layout)) {
      printNote(
        `warning: ${formatGrid(layout)} may be the wrong grid for this picture. ` +
          `It looks cut into ${formatGrid(seen)}.`,
      );
    }
    return layout;
  }
  if (seen) return seen;
  const usual = usualLayout(picture, "give the --grid or --piece that it was scrambled with");
  printNote(`No cuts show in this picture, so ${formatGrid(usual)} is tried.`);
  return usual;
}

async function tilesFrom(paths: readonly string[], hints: LayoutHints): Promise<Tiles> {
  if (paths.length === 1) {
    const picture = await readImage(paths[0]);
    return cutTiles(picture, within(sourceName(paths[0]), () => layoutOf(picture, hints)));
  }
  const named = await readTiles(paths);
  const tiles = looseTiles(named);
  const size = formatSize(named[0].picture);
  if (!hints.piece || formatSize(hints.piece) === size) return tiles;
  throw new InputError(`Each file is one piece, of ${size}. Leave out --piece.`);
}

function solveWithProgress(tiles: Tiles, options: SolveTilesOptions): Solution {
  using progress = new Progress("Solving");
  return solveTiles(tiles, { ...options, onProgress: (share) => progress.update(share) });
}

/** A board as a table: each cell's piece, and an arrow for its turns. */
function formatBoard({ columns, cells }: Board): string {
  const digits = String(cells.length - 1).length;
  return cells.map(({ piece, turns }, cell) =>
    String(piece).padStart(digits) + ARROWS[turns] + ((cell + 1) % columns === 0 ? "\n" : " ")
  ).join("").trimEnd();
}

/** Says what was found, and how far to trust the result. */
function printFindings({ picture, layout, loose }: Tiles, solution: Solution, seconds: number) {
  const { rows, columns, turned, blank, doubtful } = solution;
  const found = describeLayout({ ...layout, rows, columns }, loose ? undefined : picture);
  printNote(`Placed ${found} in ${seconds.toFixed(2)} s.`);
  const turns = turned
    ? "The pieces were turned, so the whole may be rotated."
    : "The pieces were not turned.";
  printNote(blank === undefined ? turns : `${turns} Piece ${blank} is blank.`);
  printNote(describeConfidence(solution));
  if (doubtful.length === 0) return;
  const cells = doubtful.slice(0, MOST_LISTED)
    .map((cell) => `(${Math.floor(cell / columns) + 1}, ${cell % columns + 1})`);
  if (doubtful.length > MOST_LISTED) {
    cells.push(`${formatCount(doubtful.length - MOST_LISTED)} more`);
  }
  printNote(`Doubtful, by row and column from 1: ${listOf(cells, "and")}.`);
}

/** `gridgames puzzle solve` */
export const command: Command = defineCommand({
  about:
    `Restores a scrambled picture from its pixels alone. It finds the grid, any margins, gutters
    and lines, and whether pieces were turned, and says how sure it is of the result.

    INPUT is a PNG, JPEG, WebP, GIF or BMP file, or - for standard input. A folder, or several
    files, is a tile each. Without --out or --json, the placement is printed as a table.`,
  operands: { usage: "INPUT...", min: 1, max: Infinity },
  flags: {
    out: path("FILE", "Write the restored picture: .png, .jpg or .bmp"),
    grid: gridFlag("found unless given"),
    piece: PIECE_SIZE,
    "no-turns": toggle("The pieces were only shuffled, so keep them upright"),
    json: toggle("Print each cell's piece and clockwise quarter turns, and the confidence"),
    force: FORCE,
  },
  exclusive: [["grid", "piece"]],
  examples: [
    "gridgames puzzle solve scrambled.png --out restored.png",
    "gridgames puzzle solve tiles --out restored.png",
    "gridgames puzzle solve reef.png --grid 18x24 --json",
    "gridgames puzzle solve pieces.png --piece 100x75 --no-turns --out photo.png",
  ],
  async run(flags, operands) {
    const { out, grid, json, force } = flags;
    const turns = flags["no-turns"] ? false : undefined;
    const write = out === undefined ? undefined : imageWriter(out, { force });
    const paths = imagePaths(operands);
    const tiles = await tilesFrom(paths, flags);
    const start = performance.now();
    const solution = solveWithProgress(tiles, { grid, turns });
    const seconds = (performance.now() - start) / 1000;
    await write?.(drawTiles(tiles, solution));

    printFindings(tiles, solution, seconds);
    if (json) {
      const { rows, columns, cells, confidence, sure, doubtful } = solution;
      const files = tiles.loose ? paths : undefined;
      print(printableJson({ rows, columns, cells, confidence, sure, doubtful, files }));
    } else if (out !== undefined) print(`Wrote ${printable(out)}.`);
    else {
      print(formatBoard(solution));
      printNote("Add --out restored.png to write the picture.");
    }
  },
});

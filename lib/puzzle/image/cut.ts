import { InputError, within } from "../../input_error.ts";
import { formatCount, plural, quote } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import type { Board, Cell, Grid } from "../board.ts";
import type { Picture } from "./picture.ts";

/** The most pieces that a picture is scrambled into or solved from. */
export const MOST_PIECES = 10_000;

/** The number of pieces in a grid. It is refused unless they are 2 to `MOST_PIECES`. */
export function countPieces({ rows, columns }: Grid): number {
  checkWholeNumber(rows, { name: "The number of rows", min: 1, max: MOST_PIECES });
  checkWholeNumber(columns, { name: "The number of columns", min: 1, max: MOST_PIECES });
  const count = rows * columns;
  if (count >= 2 && count <= MOST_PIECES) return count;
  throw new InputError(
    `A puzzle has 2 to ${formatCount(MOST_PIECES)} pieces, not ${formatCount(count)}.`,
  );
}

/** A picture's size in pixels. */
export type Size = Pick<Picture, "width" | "height">;

/** The size of a square. */
export function square(side: number): Size {
  return { width: side, height: side };
}

/** A rectangle of whole pixels. */
export interface Box extends Size {
  /** Pixels to its left. */
  readonly left: number;
  /** Pixels above it. */
  readonly top: number;
}

/** A picture's size, for a message. */
export function formatSize({ width, height }: Size): string {
  return `${formatCount(width)} by ${formatCount(height)} pixels`;
}

/** A grid as flags and links spell it: `18x24`. */
export function formatGrid({ rows, columns }: Grid): string {
  return `${rows}x${columns}`;
}

/** Reads `ROWSxCOLUMNS`. `name` is what a refusal calls it, and `check` holds it to its limits. */
export function parseGrid(
  text: string,
  name: string,
  check: (grid: Grid) => unknown = countPieces,
): Grid {
  const [, rows, columns] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (rows === undefined) {
    throw new InputError(`${name} must be ROWSxCOLUMNS, such as 18x24, not ${quote(text)}.`);
  }
  const grid = { rows: Number(rows), columns: Number(columns) };
  within(`${name} ${quote(text)}`, () => check(grid));
  return grid;
}

/** The longest side that a piece may be asked to have. */
export const LONGEST_PIECE = 65_535;

/** The grid of the original game, and of a command that is given none. */
export const USUAL_GRID: Grid = { rows: 4, columns: 4 };

/** A `grid`, or as many of `piece` as fit. It is refused if that makes no puzzle of a picture. */
export function gridFor(
  size: Size,
  { grid = USUAL_GRID, piece }: { grid?: Grid; piece?: Size },
): Grid {
  if (piece === undefined) {
    countPieces(grid);
    if (grid.rows <= size.height && grid.columns <= size.width) return grid;
    throw new InputError(
      `${formatSize(size)} is too small for a ${formatGrid(grid)} grid. Use fewer pieces.`,
    );
  }
  for (const side of [piece.width, piece.height]) {
    checkWholeNumber(side, { name: "A piece's side in pixels", min: 1, max: LONGEST_PIECE });
  }
  const rows = Math.floor(size.height / piece.height);
  const columns = Math.floor(size.width / piece.width);
  const count = rows * columns;
  if (count >= 2 && count <= MOST_PIECES) return { rows, columns };
  throw new InputError(
    `Pieces of ${formatSize(piece)} cut ${formatSize(size)} into ${plural(count, "piece")}, and ` +
      `a puzzle has 2 to ${formatCount(MOST_PIECES)}. Use ${
        count < 2 ? "smaller" : "larger"
      } pieces.`,
  );
}

/** The square pieces that a grid takes from the middle of a picture. */
export interface Crop extends Box {
  /** Pixels along a piece's side. */
  readonly side: number;
}

/** Where a grid's square pieces lie in a picture. They are as large as fit, or of `side` pixels. */
export function cropOf(size: Size, grid: Grid & { side?: number }): Crop {
  const { rows, columns, side: wanted } = { ...grid };
  const { width, height } = size;
  checkWholeNumber(rows, { name: "The number of rows", min: 1, max: height });
  checkWholeNumber(columns, { name: "The number of columns", min: 1, max: width });
  const max = Math.floor(Math.min(width / columns, height / rows));
  const side = checkWholeNumber(wanted ?? max, { name: "A piece's side in pixels", min: 1, max });
  const left = width - columns * side >> 1, top = height - rows * side >> 1;
  return { left, top, width: columns * side, height: rows * side, side };
}

/** The side in pixels of a picture's pieces. The grid must cut it into squares with nothing over. */
export function pieceSide(picture: Picture, grid: Grid): number {
  const { width, height, side } = cropOf(picture, grid);
  if (width === picture.width && height === picture.height) return side;
  throw new InputError(
    `A ${formatGrid(grid)} grid does not cut ${formatSize(picture)} ` +
      "into square pieces. Crop the picture first.",
  );
}

/** A picture's pixels as one word each, so that a pixel moves in one step. */
export function pixelsOf({ width, height, data }: Picture): Int32Array {
  if (data?.length !== width * height * 4) {
    throw new InputError(`A picture of ${width} by ${height} pixels needs four bytes for each.`);
  }
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8ClampedArray(data);
  return new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
}

/** The picture that has these pixels. */
export function pictureOf(pixels: Int32Array<ArrayBuffer>, { width, height }: Size): Picture {
  return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
}

/**
 * The middle of a picture, cropped so that the grid cuts it into square pieces: the largest that
 * fit, or pieces of `side` pixels. A picture that needs no crop is returned as it is.
 */
export function crop(picture: Picture, grid: Grid & { side?: number }): Picture {
  const { left, top, width, height } = cropOf(picture, grid);
  const source = pixelsOf(picture);
  if (width === picture.width && height === picture.height) return picture;
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (top + y) * picture.width + left;
    pixels.set(source.subarray(start, start + width), y * width);
  }
  return pictureOf(pixels, { width, height });
}

/** How to read a piece as it looks once turned: its top left pixel, and the steps from there. */
export interface Scan {
  readonly start: number;
  readonly across: number;
  readonly down: number;
}

/** The scan of a box given clockwise `turns`, in a picture that is `stride` pixels wide. */
export function scanOfBox({ left, top, width, height }: Box, turns: number, stride: number): Scan {
  const x = turns < 2 ? left : left + width - 1;
  const y = turns === 0 || turns === 3 ? top : top + height - 1;
  const across = [1, -stride, -1, stride][turns];
  const down = [stride, 1, -stride, -1][turns];
  return { start: y * stride + x, across, down };
}

/** The scan of a `piece` given clockwise `turns`, in a picture of `columns` pieces across. */
export function scanOf(
  { piece, turns }: Cell,
  { columns, side }: { columns: number; side: number },
): Scan {
  const left = (piece % columns) * side;
  const top = Math.floor(piece / columns) * side;
  return scanOfBox({ left, top, width: side, height: side }, turns, columns * side);
}

/** Copies a square piece from one scan to another. */
export function copyPiece(
  from: Scan & { pixels: Int32Array },
  to: Scan & { pixels: Int32Array },
  side: number,
): void {
  for (let y = 0; y < side; y++) {
    const source = from.start + y * from.down;
    const target = to.start + y * to.down;
    for (let x = 0; x < side; x++) {
      to.pixels[target + x * to.across] = from.pixels[source + x * from.across];
    }
  }
}

/** Refuses a board unless each of its cells holds one of `pieces` pieces. */
export function checkCells(board: Board, pieces: number): void {
  const { rows, columns, cells } = board;
  if (cells?.length !== rows * columns) {
    throw new InputError(`A ${formatGrid(board)} board needs ${rows * columns} cells.`);
  }
  for (const { piece, turns } of cells) {
    checkWholeNumber(piece, { name: "A cell's piece", min: 0, max: pieces - 1 });
    checkWholeNumber(turns, { name: "A cell's turns", min: 0, max: 3 });
  }
}

/** Draws a board: each cell shows its piece of `picture`, turned. `crop` makes a picture fit. */
export function arrange(picture: Picture, board: Board): Picture {
  const side = pieceSide(picture, board);
  const { rows, columns, cells } = board;
  checkCells(board, rows * columns);
  const source = pixelsOf(picture);
  const pixels = new Int32Array(source.length);
  cells.forEach((cell, index) => {
    const from = { pixels: source, ...scanOf(cell, { columns, side }) };
    copyPiece(from, { pixels, ...scanOf({ piece: index, turns: 0 }, { columns, side }) }, side);
  });
  return pictureOf(pixels, picture);
}

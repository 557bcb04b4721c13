// A piece is drawn as a tile, with a gap, round corners and a bevel on each side that is not joined.

import type { Board, Cell, Grid } from "../../../lib/puzzle/board.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import type { Extent, Point } from "../../shared/canvas/camera.ts";
import { plainCanvas } from "../../shared/canvas/detached_canvas.ts";

/** A picture cut up, ready to draw. `width` and `height` are those of one piece, in pixels. */
export interface Pieces extends Extent {
  imageOf(piece: number): HTMLCanvasElement;
}

/** A piece as it lies. */
export interface Tile extends Cell {
  /** Whether its top, right, bottom and left sides are edges, and not joins. */
  readonly edges: readonly boolean[];
}

/** The edges of a piece that is joined to nothing. */
export const ALL_EDGES: readonly boolean[] = [true, true, true, true];

// As shares of a tile's side.
const GAP = 0.028;
const CORNER = 0.075;
const BEVEL = 0.022;

/**
 * Cuts up a picture that the grid divides exactly. Each piece gets a canvas of its own, or a trace
 * of its neighbours would show along its edges when it is scaled.
 */
export function cutPieces(picture: Picture, { rows, columns }: Grid): Pieces {
  const whole = new ImageData(picture.data, picture.width, picture.height);
  const width = picture.width / columns;
  const height = picture.height / rows;
  const images: HTMLCanvasElement[] = [];
  function cut(piece: number): HTMLCanvasElement {
    const left = (piece % columns) * width;
    const top = Math.floor(piece / columns) * height;
    const context = plainCanvas(width, height);
    context.putImageData(whole, -left, -top, left, top, width, height);
    return context.canvas;
  }
  return { width, height, imageOf: (piece) => images[piece] ??= cut(piece) };
}

/** The cells above, right of, below and left of a cell, where the grid has them. */
function neighboursOf({ rows, columns }: Grid, cell: number): (number | undefined)[] {
  const column = cell % columns;
  return [
    cell >= columns ? cell - columns : undefined,
    column < columns - 1 ? cell + 1 : undefined,
    cell < (rows - 1) * columns ? cell + columns : undefined,
    column > 0 ? cell - 1 : undefined,
  ];
}

/** The tile on a cell, given which of its neighbours it is joined to. */
export function tileOn(board: Board, cell: number, isJoinedTo: (other: number) => boolean): Tile {
  const edges = neighboursOf(board, cell).map((other) => other === undefined || !isJoinedTo(other));
  return { ...board.cells[cell], edges };
}

/** Draws a tile in a box of whole pixels, so that joined ones meet with no line between them. */
export function drawTile(
  context: CanvasRenderingContext2D,
  { tile, pieces }: { tile: Tile; pieces: Pieces },
  { x, y, width, height }: Point & Extent,
): void {
  const [top, right, bottom, left] = tile.edges;
  // Large tiles keep the trim of middling ones, which leaves more of the picture.
  const side = Math.min(width, height, 130 * devicePixelRatio);
  const gap = Math.max(Math.round(side * GAP), 1);
  const bevel = Math.max(Math.round(side * BEVEL), 1);
  const x0 = x + (left ? gap >> 1 : 0);
  const y0 = y + (top ? gap >> 1 : 0);
  const x1 = x + width - (right ? (gap + 1) >> 1 : 0);
  const y1 = y + height - (bottom ? (gap + 1) >> 1 : 0);
  const corners = [top && left, top && right, bottom && right, bottom && left];

  context.save();
  context.beginPath();
  context.roundRect(x0, y0, x1 - x0, y1 - y0, corners.map((round) => round ? side * CORNER : 0));
  context.clip();

  context.save();
  context.translate(x + width / 2, y + height / 2);
  context.rotate(tile.turns * Math.PI / 2);
  const [across, down] = tile.turns % 2 === 0 ? [width, height] : [height, width];
  // Beyond a half, shrinking needs the slower filter.
  context.imageSmoothingQuality = pieces.width > 2 * across ? "medium" : "low";
  context.drawImage(pieces.imageOf(tile.piece), -across / 2, -down / 2, across, down);
  context.restore();

  context.fillStyle = "#ffffff59";
  if (top) context.fillRect(x0, y0, width, bevel);
  if (left) context.fillRect(x0, y0, bevel, height);
  context.fillStyle = "#00000047";
  if (bottom) context.fillRect(x0, y1 - bevel, width, bevel);
  if (right) context.fillRect(x1 - bevel, y0, bevel, height);
  context.restore();
}

// The board with a border of one cell around it. An index of this grid is a place. A step is then
// one addition, and only the few steps that land on the border need wrapping.

import { type Board, POINTS } from "./points.ts";

const { cellOf, pack } = POINTS;

/** The board and its border. */
export interface Grid {
  /** How many places it has. */
  readonly length: number;
  /** The places in a row. */
  readonly stride: number;
  /** The place of a cell. The border is at -1, and at the board's width or height. */
  placeAt(x: number, y: number): number;
  placeOf(point: number): number;
  /** The y of a place on the board. */
  rowAt(place: number): number;
  /** The point of a place on the board. */
  pointAt(place: number): number;
  /** The cell, y * width + x, of a place on the board. */
  cellAt(place: number): number;
}

/** Makes the grid of a board. */
export function createGrid({ width, height }: Board): Grid {
  const stride = width + 2;
  const corner = stride + 1;
  const rowAt = (place: number): number => ((place - corner) / stride) | 0;
  const pointAt = (place: number): number => {
    const y = rowAt(place);
    return pack((place - corner - Math.imul(y, stride)) | 0, y);
  };
  return {
    length: stride * (height + 2),
    stride,
    placeAt: (x, y) => (corner + Math.imul(y, stride) + x) | 0,
    placeOf: (point) => (corner + cellOf(point, stride)) | 0,
    rowAt,
    pointAt,
    cellAt: (place) => place - corner - 2 * rowAt(place),
  };
}

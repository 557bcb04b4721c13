// A point holds x in its low 16 bits and y above, so that one addition moves both and the wrap at
// the edges needs no branch. A cell is y * width + x.

import type { Offset } from "../scenario/route.ts";

/** The measures of a board. `size` is the point (width, height). */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly size: number;
}

/** Above any sum of two coordinates, and set in each half of a biased sum that passed its edge. */
const EDGE_BIT = 14;
const EDGES = 0x10001 << EDGE_BIT;

const pointAt = (x: number, y: number): number => y << 16 | x;

/** The sum of two points, wrapped on a board of that `size`. */
const add = (a: number, b: number, size: number): number => {
  const sum = a + b | 0;
  const passed = sum + (EDGES - size | 0) & EDGES;
  return sum - (size & passed - (passed >> EDGE_BIT)) | 0;
};

/** The point that leads from `from` to `to`. */
const subtract = (to: number, from: number, size: number): number => add(to, size - from | 0, size);

const cellOf = (point: number, width: number): number =>
  point + Math.imul(point >> 16, width - 0x10000 | 0) | 0;

/**
 * Arithmetic on points. The engine's files take these as constants, since V8 looks an imported or
 * exported function up again at each call, which in a tight loop costs more than the sum itself.
 */
export const POINTS = { pointAt, add, subtract, cellOf };

/** The sum of `count` copies of a point. */
export function times(point: number, count: number, { width, height }: Board): number {
  const x = point & 0xffff, y = point >> 16;
  return pointAt(x * (count % width) % width, y * (count % height) % height);
}

/** An offset as a point to add. A step west is a step east by all but one cell, never negative. */
export function pointOf([dx, dy]: Offset, { width, height }: Board): number {
  return pointAt((dx % width + width) % width, (dy % height + height) % height);
}

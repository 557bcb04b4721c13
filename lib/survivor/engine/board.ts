// A point holds x in its low 16 bits and y above, so that one addition moves both and the wrap at
// the edges needs no branch. A cell is y * width + x.

import type { Offset } from "../route.ts";

/** Above any sum of two coordinates, and set in each half of a biased sum that passed its edge. */
const EDGE_BIT = 14;
const EDGES = 0x10001 << EDGE_BIT;

/** The point at `x` and `y`. */
export function pointAt(x: number, y: number): number {
  return y << 16 | x;
}

/** The sum of two points on a board whose `size` is the point (width, height). */
export function add(a: number, b: number, size: number): number {
  const sum = a + b | 0;
  const passed = sum + EDGES - size & EDGES;
  return sum - (size & passed - (passed >> EDGE_BIT)) | 0;
}

/** The point that leads from `from` to `to`. */
export function subtract(to: number, from: number, size: number): number {
  return add(to, size - from | 0, size);
}

/** The cell of a point. */
export function cellOf(point: number, width: number): number {
  return Math.imul(point >> 16, width) + (point & 0xffff) | 0;
}

/** An offset as a point to add. A step west is a step east by all but one cell, never negative. */
export function pointOf([dx, dy]: Offset, board: { width: number; height: number }): number {
  const { width, height } = board;
  return pointAt((dx % width + width) % width, (dy % height + height) % height);
}

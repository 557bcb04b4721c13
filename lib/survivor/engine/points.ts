// A point is a cell's x and y packed in one number, x in the low 16 bits, so that one addition moves
// both. A cell's own number is y * width + x.

import type { Offset } from "../scenario/route.ts";

/** The measures of a board. `size` is the point (width, height). */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly size: number;
}

/** A bit above any sum of two coordinates, and that bit in both halves of a point. */
const EDGE_BIT = 14;
const EDGE_BITS = 0x10001 << EDGE_BIT;

const pack = (x: number, y: number): number => (y << 16) | x;
const xOf = (point: number): number => point & 0xffff;
const yOf = (point: number): number => point >> 16;

/** The sum of two points, wrapped on a board of that `size`, with no branch. */
const add = (a: number, b: number, size: number): number => {
  const sum = (a + b) | 0;
  // Adding EDGE_BITS - size carries into the edge bit of each coordinate that has left the board.
  const passed = (sum + ((EDGE_BITS - size) | 0)) & EDGE_BITS;
  const maskOfPassed = passed - (passed >> EDGE_BIT);
  return (sum - (size & maskOfPassed)) | 0;
};

/** The point that leads from `from` to `to`. */
const subtract = (to: number, from: number, size: number): number =>
  add(to, (size - from) | 0, size);

/** The index of a point in rows of `width`. The point itself is that index in rows of 2^16. */
const cellOf = (point: number, width: number): number =>
  (point + Math.imul(yOf(point), (width - 2 ** 16) | 0)) | 0;

/**
 * Arithmetic on points. Hot loops take these as constants, since V8 looks an imported function up
 * again at each call, which costs more than the sum itself.
 */
export const POINTS = { pack, xOf, yOf, add, subtract, cellOf };

/** The sum of `count` copies of a point. */
export function times(point: number, count: number, { width, height }: Board): number {
  return pack(xOf(point) * (count % width) % width, yOf(point) * (count % height) % height);
}

/** An offset as a point to add. A step west is a step east by all but one cell, never negative. */
export function pointOf([dx, dy]: Offset, { width, height }: Board): number {
  return pack((dx % width + width) % width, (dy % height + height) % height);
}

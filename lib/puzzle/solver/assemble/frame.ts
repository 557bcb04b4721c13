// Nobody knows where in the picture the first piece belongs, so the picture's bounds are not fixed.
// Pieces are laid on the numbered positions of a larger area, and a position is open as long as all
// that is laid would still fit the grid with it.

import type { Grid } from "../../board.ts";
import { NONE, opposite, pieceOf, sideFacing, stepOf } from "../sides.ts";
import type { Placement } from "./assembly.ts";
import { Pile } from "./pile.ts";

/** The pieces that are laid, in an area three grids wide and high, and the pile of the others. */
export class Frame {
  readonly pile: Pile;
  /** From a position to the next, by direction. */
  readonly steps: Int32Array;
  /** By position. */
  readonly poses: Int32Array;
  readonly #rows: number;
  readonly #columns: number;
  readonly #width: number;
  /** The position of each piece that is laid. */
  readonly #positions: Int32Array;
  // The bounds of what is laid.
  #top = 0;
  #bottom = 0;
  #left = 0;
  #right = 0;

  constructor({ rows, columns }: Grid) {
    this.#rows = rows;
    this.#columns = columns;
    this.#width = 3 * columns + 2;
    this.pile = new Pile(rows * columns);
    this.steps = Int32Array.of(0, 1, 2, 3).map((direction) => stepOf(direction, this.#width));
    this.poses = new Int32Array((3 * rows + 2) * this.#width);
    this.#positions = new Int32Array(rows * columns);
  }

  /** Puts every piece back on the pile, and forgets the bounds. */
  clear(): void {
    this.poses.fill(NONE);
    this.pile.size = this.#positions.length;
    this.#top = this.#left = this.poses.length;
    this.#bottom = this.#right = 0;
  }

  /** The position of a cell, when the grid is in the middle of the area. */
  positionAt(row: number, column: number): number {
    return (this.#rows + 1 + row) * this.#width + this.#columns + 1 + column;
  }

  /** The positions that hold a piece, from the first laid to the last. */
  laid(): Int32Array {
    return this.pile.pieces.slice(this.pile.size).reverse().map((piece) => this.#positions[piece]);
  }

  isOpen(position: number): boolean {
    if (this.poses[position] !== NONE) return false;
    const x = position % this.#width;
    const y = (position - x) / this.#width;
    return y - this.#top < this.#rows && this.#bottom - y < this.#rows &&
      x - this.#left < this.#columns && this.#right - x < this.#columns;
  }

  /** The side that a position's neighbour in a direction shows to it, or `NONE`. */
  sideBeside(position: number, direction: number): number {
    const pose = this.poses[position + this.steps[direction]];
    return pose === NONE ? NONE : sideFacing(pose, opposite(direction));
  }

  lay(pose: number, position: number): void {
    const x = position % this.#width;
    const y = (position - x) / this.#width;
    this.#top = Math.min(this.#top, y);
    this.#bottom = Math.max(this.#bottom, y);
    this.#left = Math.min(this.#left, x);
    this.#right = Math.max(this.#right, x);
    this.poses[position] = pose;
    this.#positions[pieceOf(pose)] = position;
    this.pile.take(pieceOf(pose));
  }

  /** Puts a position's piece back on the pile. The bounds stay as they are. */
  lift(position: number): void {
    this.pile.putBack(pieceOf(this.poses[position]));
    this.poses[position] = NONE;
  }

  /** What lies in the frame, once the pile is empty. */
  placement(): Placement {
    const poses = new Int32Array(this.#positions.length);
    const order = this.laid().map((position) => {
      const x = position % this.#width;
      const y = (position - x) / this.#width;
      const cell = (y - this.#top) * this.#columns + x - this.#left;
      poses[cell] = this.poses[position];
      return cell;
    });
    return { rows: this.#rows, columns: this.#columns, poses, order };
  }
}

// Nobody knows where in the picture the first piece belongs, so the frame floats. Pieces are laid on
// numbered spots, and a spot is open as long as all that is laid would still fit the grid with it.

import type { Grid } from "../../board.ts";
import { NONE, opposite, pieceOf, sideFacing } from "../sides.ts";
import type { Placement } from "./assembly.ts";
import { Pile } from "./pile.ts";

/** The pieces that are laid, on a field three grids wide and high, and the pile of the others. */
export class Frame {
  readonly pile: Pile;
  /** From a spot to the next, by direction. */
  readonly steps: Int32Array;
  /** By spot. */
  readonly poses: Int32Array;
  readonly #rows: number;
  readonly #columns: number;
  readonly #width: number;
  /** The spot of each piece that is laid. */
  readonly #spots: Int32Array;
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
    this.steps = Int32Array.of(-this.#width, 1, this.#width, -1);
    this.poses = new Int32Array((3 * rows + 2) * this.#width);
    this.#spots = new Int32Array(rows * columns);
  }

  /** Puts every piece back on the pile, and frees the frame. */
  clear(): void {
    this.poses.fill(NONE);
    this.pile.size = this.#spots.length;
    this.#top = this.#left = this.poses.length;
    this.#bottom = this.#right = 0;
  }

  /** The spot of a cell, when the frame is in the middle of the field. */
  spotAt(row: number, column: number): number {
    return (this.#rows + 1 + row) * this.#width + this.#columns + 1 + column;
  }

  /** The spots that hold a piece, from the first laid to the last. */
  laid(): Int32Array {
    return this.pile.pieces.slice(this.pile.size).reverse().map((piece) => this.#spots[piece]);
  }

  isOpen(spot: number): boolean {
    if (this.poses[spot] !== NONE) return false;
    const x = spot % this.#width;
    const y = (spot - x) / this.#width;
    return y - this.#top < this.#rows && this.#bottom - y < this.#rows &&
      x - this.#left < this.#columns && this.#right - x < this.#columns;
  }

  /** The side that a spot's neighbour in a direction shows to it, or `NONE`. */
  sideBeside(spot: number, direction: number): number {
    const pose = this.poses[spot + this.steps[direction]];
    return pose === NONE ? NONE : sideFacing(pose, opposite(direction));
  }

  lay(pose: number, spot: number): void {
    const x = spot % this.#width;
    const y = (spot - x) / this.#width;
    this.#top = Math.min(this.#top, y);
    this.#bottom = Math.max(this.#bottom, y);
    this.#left = Math.min(this.#left, x);
    this.#right = Math.max(this.#right, x);
    this.poses[spot] = pose;
    this.#spots[pieceOf(pose)] = spot;
    this.pile.take(pieceOf(pose));
  }

  /** Puts a spot's piece back on the pile. The frame stays where it is. */
  lift(spot: number): void {
    this.pile.putBack(pieceOf(this.poses[spot]));
    this.poses[spot] = NONE;
  }

  /** What lies in the frame, once the pile is empty. */
  placement(): Placement {
    const poses = new Int32Array(this.#spots.length);
    const order = this.laid().map((spot) => {
      const x = spot % this.#width;
      const y = (spot - x) / this.#width;
      const cell = (y - this.#top) * this.#columns + x - this.#left;
      poses[cell] = this.poses[spot];
      return cell;
    });
    return { rows: this.#rows, columns: this.#columns, poses, order };
  }
}

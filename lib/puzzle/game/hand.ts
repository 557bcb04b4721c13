// The move that a player makes by dropping or turning what they have picked up.

import type { Grid } from "../board.ts";
import { fitsBoard, landingSpot, type Move } from "./move.ts";

/** One piece, or a group, that is picked up. */
export interface Hand {
  readonly cells: readonly number[];
  /** The cell that it is held by. */
  readonly from: number;
  /** The clockwise quarter turns that it has had in hand, less the anticlockwise ones. */
  readonly turns: number;
}

/**
 * The move that drops a hand with its held piece on `to`. It may not fit the board. A group's turns
 * in hand are part of it, whereas those of one piece were moves of their own.
 */
export function dropMove({ cells, from, turns }: Hand, to: number): Move {
  if (cells.length === 1) return { kind: "swap", from, to };
  return { kind: "group", cells, from, to, turns: turns & 3 };
}

/** How far a stretch of rows or columns must shift to lie within `count` of them. */
function shiftInto(lines: readonly number[], count: number): number {
  return Math.max(-Math.min(...lines), 0) - Math.max(Math.max(...lines) - (count - 1), 0);
}

/**
 * The move that turns a hand where it lies, by -1, 1 or 2 `quarters`. A group is pushed back from the
 * board's edges, and one that is too long to lie across the board makes a half turn.
 */
export function turnMove(grid: Grid, { cells, from }: Hand, quarters: number): Move {
  if (cells.length === 1 && quarters !== 2) {
    return { kind: "turn", cell: from, anticlockwise: quarters < 0 };
  }
  function turnedBy(turns: number): Move {
    const spots = cells.map((cell) => landingSpot(grid, cell, { from, to: from, turns }));
    const down = shiftInto(spots.map(({ row }) => row), grid.rows);
    const across = shiftInto(spots.map(({ column }) => column), grid.columns);
    return { kind: "group", cells, from, to: from + down * grid.columns + across, turns };
  }
  const wanted = turnedBy(quarters & 3);
  return fitsBoard(grid, wanted) ? wanted : turnedBy(2);
}

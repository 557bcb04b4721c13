// The moves, and what each does to a board. Cells are counted row by row from 0.

import { type Cell, type Grid, turned } from "../board.ts";

/** How pieces travel together: the one on `from` goes to `to`, and the others turn about it. */
export interface Carry {
  /** The cell of the piece that they are held by. */
  readonly from: number;
  /** The cell that this piece goes to. */
  readonly to: number;
  /** Clockwise quarter turns, 0 to 3. */
  readonly turns: number;
}

/** Two pieces change places, one turns a quarter, or those on `cells` are carried as one. */
export type Move =
  | { readonly kind: "swap"; readonly from: number; readonly to: number }
  | { readonly kind: "turn"; readonly cell: number; readonly anticlockwise?: boolean }
  | { readonly kind: "group"; readonly cells: readonly number[] } & Carry;

/** Every move is a carry of one piece or more. */
export function carryOf(move: Move): Carry & { readonly cells: readonly number[] } {
  if (move.kind === "group") return move;
  if (move.kind === "swap") return { cells: [move.from], from: move.from, to: move.to, turns: 0 };
  const { cell, anticlockwise } = move;
  return { cells: [cell], from: cell, to: cell, turns: anticlockwise ? 3 : 1 };
}

/** The row and column that a carry takes a cell's piece to. They may be off the board. */
export function landingSpot(
  { columns }: Grid,
  cell: number,
  { from, to, turns }: Carry,
): { row: number; column: number } {
  let down = Math.floor(cell / columns) - Math.floor(from / columns);
  let across = cell % columns - from % columns;
  for (let turn = 0; turn < turns; turn++) [down, across] = [across, -down];
  return { row: Math.floor(to / columns) + down, column: to % columns + across };
}

/** The cell that a carry takes a cell's piece to, unless that is off the board. */
export function landingCell(grid: Grid, cell: number, carry: Carry): number | undefined {
  const { row, column } = landingSpot(grid, cell, carry);
  const isOnBoard = row >= 0 && row < grid.rows && column >= 0 && column < grid.columns;
  return isOnBoard ? row * grid.columns + column : undefined;
}

/** Whether a move keeps all its pieces on the board. */
export function fitsBoard(grid: Grid, move: Move): boolean {
  const carry = carryOf(move);
  return carry.cells.every((cell) => landingCell(grid, cell, carry) !== undefined);
}

/**
 * Makes a move that fits, in place. The pieces that it covers go to the cells that it left: each
 * steps back along the carry until it finds a free one, so they keep their pattern where they can.
 */
export function applyMove(board: Grid & { readonly cells: Cell[] }, move: Move): void {
  const { cells } = board;
  const carry = carryOf(move);
  const sources = new Map(carry.cells.map((cell) => [landingCell(board, cell, carry)!, cell]));
  const carried = new Set(carry.cells);
  const changes: [number, Cell][] = [];
  for (const [target, source] of sources) {
    changes.push([target, turned(cells[source], carry.turns)]);
    if (carried.has(target)) continue;
    let free = source;
    while (sources.has(free)) free = sources.get(free)!;
    changes.push([free, cells[target]]);
  }
  for (const [index, cell] of changes) cells[index] = cell;
}

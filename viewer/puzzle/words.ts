// How the puzzle's things are put into words.

import type { Board, Cell, Grid } from "../../lib/puzzle/board.ts";
import { isPhoto } from "../../lib/puzzle/stored/link.ts";
import type { Move } from "../../lib/puzzle/game/move.ts";
import type { Result } from "../../lib/puzzle/stored/result.ts";
import { plural } from "../../lib/text.ts";

const WAYS_UP = ["upright", "turned right", "upside down", "turned left"];

export function titleOf(picture: string): string {
  return isPhoto(picture) ? "Your photo" : picture[0].toUpperCase() + picture.slice(1);
}

export function describeGrid({ rows, columns }: Grid): string {
  return `${rows} × ${columns}`;
}

export function describePlace({ columns }: Grid, cell: number): string {
  return `row ${Math.floor(cell / columns) + 1}, column ${cell % columns + 1}`;
}

export function describePiece({ piece, turns }: Cell): string {
  return `piece ${piece + 1}, ${WAYS_UP[turns]}`;
}

/** What a move, made or taken back, has left on the board. */
export function describeMove(board: Board, move: Move): string {
  const cells = move.kind === "swap" ? [move.to, move.from] : [move.cell];
  return cells
    .map((cell) => `${describePlace(board, cell)} has ${describePiece(board.cells[cell])}`)
    .join("; ");
}

export function describeHint(grid: Grid, move: Move): string {
  return move.kind === "turn"
    ? `Turn the piece at ${describePlace(grid, move.cell)}.`
    : `Move the piece at ${describePlace(grid, move.from)} to ${describePlace(grid, move.to)}.`;
}

export function describeScore({ moves, par }: Result): string {
  if (moves === par) return "Right on par";
  return `${plural(Math.abs(moves - par), "move")} ${moves > par ? "over" : "under"} par`;
}

/** "4:07", or "1:04:07". */
export function formatTime(seconds: number): string {
  const whole = Math.floor(seconds), hours = Math.floor(whole / 3600);
  const minutes = Math.floor(whole / 60) % 60;
  const padded = (count: number): string => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

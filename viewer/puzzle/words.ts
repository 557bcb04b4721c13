// How the puzzle's things are put into words.

import { type Board, type Cell, type Grid, turned } from "../../lib/puzzle/board.ts";
import { isPhoto } from "../../lib/puzzle/stored/link.ts";
import { type Group, type Seam, seamsOf } from "../../lib/puzzle/game/groups.ts";
import type { Hand } from "../../lib/puzzle/game/hand.ts";
import { carryOf, type Move } from "../../lib/puzzle/game/move.ts";
import { formatCount, plural } from "../../lib/text.ts";

const WAYS_UP = ["upright", "turned right", "upside down", "turned left"];

export function titleOf(picture: string): string {
  return isPhoto(picture) ? "Your photo" : picture[0].toUpperCase() + picture.slice(1);
}

export function describeGrid({ rows, columns }: Grid): string {
  return `${rows} × ${columns}`;
}

function describePlace({ columns }: Grid, cell: number): string {
  return `row ${Math.floor(cell / columns) + 1}, column ${cell % columns + 1}`;
}

function describePiece({ piece, turns }: Cell): string {
  return `piece ${piece + 1}, ${WAYS_UP[turns]}`;
}

/** A cell, for a screen reader. */
export function describeCell(board: Board, cell: number, { cells }: Group): string {
  const group = cells.length > 1 ? `, in a group of ${cells.length}` : "";
  return `${describePlace(board, cell)}: ${describePiece(board.cells[cell])}${group}`;
}

export function describeHand(board: Board, { cells, from, turns }: Hand): string {
  if (cells.length === 1) return describePiece(board.cells[from]);
  return `a group of ${cells.length} by ${describePiece(turned(board.cells[from], turns & 3))}`;
}

/** "37 of 180". */
export function describeJoins(grid: Grid, joins: readonly Seam[]): string {
  return `${formatCount(joins.length)} of ${formatCount(seamsOf(grid).length)}`;
}

/** What a move, made or taken back, has left on the board. */
export function describeMove(board: Board, move: Move): string {
  const { cells, from, to } = carryOf(move);
  const changed = [...new Set([to, from])]
    .map((cell) => `${describePlace(board, cell)} has ${describePiece(board.cells[cell])}`);
  return [...cells.length > 1 ? [`a group of ${cells.length}`] : [], ...changed].join("; ");
}

/** A hint. With `alone`, its piece must be taken out of a group. */
export function describeHint(grid: Grid, move: Move, { alone }: { alone: boolean }): string {
  const { cells, from, to, turns } = carryOf(move);
  const thing = cells.length > 1 ? `group of ${cells.length}` : "piece";
  const subject = `the ${thing} at ${describePlace(grid, from)}${alone ? ", alone," : ""}`;
  const turn = ["", "right", "twice", "left"][turns];
  if (from === to) return `Turn ${subject} ${turn}.`;
  return `Move ${subject} to ${describePlace(grid, to)}${turn && `, and turn it ${turn}`}.`;
}

/** "Right on par", or "2 moves over par". */
export function describeScore(overPar: number): string {
  if (overPar === 0) return "Right on par";
  return `${plural(Math.abs(overPar), "move")} ${overPar > 0 ? "over" : "under"} par`;
}

/** "4:07", or "1:04:07". */
export function formatTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const hours = Math.floor(whole / 3600);
  const minutes = Math.floor(whole / 60) % 60;
  const padded = (count: number): string => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

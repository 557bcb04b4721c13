// Par and hints come from one way of finishing: mend the first wrong cell, and repeat. When all pieces
// differ, each swap sends a piece home and so splits a cycle of the shuffle, which no swap can better.

import { type Board, type Cell, turned } from "../board.ts";
import { boardOf, type Game } from "./game.ts";
import { ALL_DIFFER, type Likeness } from "./likeness.ts";
import { applyMove, type Move } from "./move.ts";

/** Whether a piece would look right on a place, once turned as the game allows. */
type Fits = (cell: Cell, place: number) => boolean;

/** Where to fetch a piece for `place` from. */
function sourceFor(cells: readonly Cell[], place: number, fits: Fits): number {
  const isSpare = (cell: Cell, at: number): boolean => !fits(cell, at) && fits(cell, place);
  const mendsBoth = cells.findIndex((cell, at) => isSpare(cell, at) && fits(cells[place], at));
  if (mendsBoth >= 0) return mendsBoth;
  const spare = cells.findIndex(isSpare);
  // Likeness does not chain, so the one piece that fits may be standing in for another.
  return spare >= 0 ? spare : cells.findIndex(({ piece }) => piece === place);
}

function mend(board: Board, turns: boolean, likeness: Likeness): Move[] {
  const ways = turns ? [0, 1, 2, 3] : [0];
  const fits: Fits = (cell, place) => ways.some((more) => likeness(turned(cell, more), place));
  const cells = [...board.cells], moves: Move[] = [];
  for (let place = 0; place < cells.length;) {
    if (likeness(cells[place], place)) {
      place++;
      continue;
    }
    const move: Move = fits(cells[place], place)
      ? { kind: "turn", cell: place }
      : { kind: "swap", from: sourceFor(cells, place, fits), to: place };
    applyMove(cells, move);
    moves.push(move);
    if (move.kind === "swap") place = Math.min(place, move.from);
  }
  return moves;
}

/** Moves that win from a board. Look-alikes are used only where they shorten the way. */
function wayToWin(board: Board, turns: boolean, likeness: Likeness): Move[] {
  const byLooks = mend(board, turns, likeness), exact = mend(board, turns, ALL_DIFFER);
  return exact.length < byLooks.length ? exact : byLooks;
}

/**
 * The fewest swaps and turns that solve a game's deal. It is exact when all pieces differ. Among
 * look-alikes it can always be reached, and sometimes beaten.
 */
export function par(game: Game, likeness: Likeness = ALL_DIFFER): number {
  return wayToWin(game.deal, game.turns, likeness).length;
}

/** A move that brings the win nearer, or `undefined` once the game is won. */
export function hint(game: Game, likeness: Likeness = ALL_DIFFER): Move | undefined {
  return wayToWin(boardOf(game), game.turns, likeness)[0];
}

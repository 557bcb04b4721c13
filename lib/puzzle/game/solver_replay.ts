// Shows the solver's work on a dealt board, piece by piece.

import { type Board, turned, turnedBoard, turnedIndex } from "../board.ts";
import type { Likeness } from "./likeness.ts";
import type { Solution } from "../solver/solve.ts";

/** A solution turned a quarter clockwise as a whole. */
export function turnedSolution(solution: Solution): Solution {
  const moved = (cell: number): number => turnedIndex(cell, solution);
  const { order, doubtful } = solution;
  return {
    ...solution,
    ...turnedBoard(solution),
    order: order.map(moved),
    doubtful: doubtful.map(moved),
  };
}

/**
 * The solver's answer for a picture of `board`, in terms of the original's pieces. Edges cannot tell
 * which way is up, so that alone is taken from the known answer.
 */
export function upright(
  solution: Solution,
  { board, turns, likeness }: { board: Board; turns: boolean; likeness: Likeness },
): Solution {
  const cells = solution.cells.map(({ piece, turns }) => turned(board.cells[piece], turns));
  const ways: Solution[] = [{ ...solution, cells }];
  while (turns && ways.length < 4) ways.push(turnedSolution(ways.at(-1)!));
  // Upright pieces count too, for an answer that is shifted and so has none in place.
  const score = ({ cells }: Board): number =>
    cells.every(likeness)
      ? Infinity
      : cells.filter(likeness).length + cells.filter(({ turns }) => turns === 0).length;
  return ways.filter(({ rows }) => rows === board.rows)
    .reduce((best, way) => score(way) > score(best) ? way : best);
}

/** The board once the first `steps` pieces of a solution are swapped into place. */
export function partlySolved(board: Board, solution: Solution, steps: number): Board {
  const cells = [...board.cells];
  const cellOf: number[] = [];
  cells.forEach(({ piece }, cell) => cellOf[piece] = cell);
  for (const to of solution.order.slice(0, steps)) {
    const from = cellOf[solution.cells[to].piece];
    cells[from] = cells[to];
    cellOf[cells[from].piece] = from;
    cells[to] = solution.cells[to];
  }
  return { ...board, cells };
}

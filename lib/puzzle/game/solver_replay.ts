// Shows the solver's work on a dealt board, piece by piece.

import { type Board, turned, turnedBoard, turnedIndex } from "../board.ts";
import type { Likeness } from "./likeness.ts";
import { applyMove } from "./move.ts";
import type { Solution } from "../solver/solve.ts";

/** A solution turned a quarter clockwise as a whole. */
function turnedWhole(solution: Solution): Solution {
  const order = solution.order.map((cell) => turnedIndex(cell, solution));
  return { ...solution, ...turnedBoard(solution), order };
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
  while (turns && ways.length < 4) ways.push(turnedWhole(ways.at(-1)!));
  // Upright pieces count too, for an answer that is shifted and so has none in place.
  const score = ({ cells }: Board): number =>
    cells.every(likeness)
      ? Infinity
      : cells.filter(likeness).length + cells.filter(({ turns }) => turns === 0).length;
  return ways.filter(({ rows }) => rows === board.rows)
    .reduce((best, way) => score(way) > score(best) ? way : best);
}

/** The board once the first `steps` pieces of an `upright` solution are swapped into place. */
export function partlySolved(board: Board, solution: Solution, steps: number): Board {
  const cells = [...board.cells];
  for (const to of solution.order.slice(0, steps)) {
    const from = cells.findIndex(({ piece }) => piece === solution.cells[to].piece);
    applyMove(cells, { kind: "swap", from, to });
    cells[to] = solution.cells[to];
  }
  return { ...board, cells };
}

// A solver's result, as a player mends it. There is no known answer, so the result stands in for one.

import { type Board, turned } from "../board.ts";
import type { Solution } from "../solver/solve.ts";
import { type Group, groupsOf, seamsOf } from "./groups.ts";
import { ALL_DIFFER } from "./likeness.ts";

/** The doubtful cells whose piece the player has neither moved nor turned. */
export function doubtsOn({ cells }: Board, solution: Solution): number[] {
  return solution.doubtful.filter((cell) =>
    cells[cell].piece === solution.cells[cell].piece &&
    cells[cell].turns === solution.cells[cell].turns
  );
}

/** The group of each cell: pieces are joined as the solver laid them, unless it doubted one. */
export function sureGroupsOf(board: Board, solution: Solution): Group[] {
  const places: number[] = [];
  solution.cells.forEach(({ piece }, place) => places[piece] = place);
  const cells = board.cells.map(({ piece, turns }) =>
    turned({ piece: places[piece], turns }, 4 - solution.cells[places[piece]].turns)
  );
  const doubted = new Set(solution.doubtful);
  const seams = seamsOf(board).filter((seam) => !seam.some((at) => doubted.has(cells[at].piece)));
  return groupsOf({ ...board, cells }, ALL_DIFFER, seams);
}

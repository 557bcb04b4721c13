// Pieces join where they make a part of the picture, wherever it lies and however it is turned. A
// group has one carry that takes it home, and a neighbour joins it if that carry makes the neighbour
// look right too. So look-alikes stand in for each other, and any group can be put home whole.

import { type Board, type Grid, turned } from "../board.ts";
import { ALL_DIFFER, type Likeness } from "./likeness.ts";
import { type Carry, landingCell } from "./move.ts";

/** Pieces that are joined, or one that is not. */
export interface Group {
  /** The cells that they lie on. */
  readonly cells: readonly number[];
  /** What takes them to where they look right. */
  readonly home: Carry;
}

/** Two neighbouring cells: the left or upper one, then the other. */
export type Seam = readonly [number, number];

/** Every seam of a grid. */
export function seamsOf({ rows, columns }: Grid): Seam[] {
  const seams: Seam[] = [];
  for (let cell = 0; cell < rows * columns; cell++) {
    if (cell % columns < columns - 1) seams.push([cell, cell + 1]);
    if (cell + columns < rows * columns) seams.push([cell, cell + columns]);
  }
  return seams;
}

/** What takes the piece on a cell to the very place that it was cut from. */
function ownHome({ cells }: Board, from: number): Carry {
  return { from, to: cells[from].piece, turns: (4 - cells[from].turns) % 4 };
}

/** The group of each cell. Joined cells share one object. With `seams`, only those can join. */
export function groupsOf(
  board: Board,
  likeness: Likeness = ALL_DIFFER,
  seams: readonly Seam[] = seamsOf(board),
): Group[] {
  const groups = board.cells.map((cell, at) => ({
    cells: [at],
    home: likeness(cell, at) ? { from: at, to: at, turns: 0 } : ownHome(board, at),
  }));

  function looksRight(cell: number, home: Carry): boolean {
    const place = landingCell(board, cell, home);
    return place !== undefined && likeness(turned(board.cells[cell], home.turns), place);
  }

  function absorbs(host: typeof groups[number], guest: Group): boolean {
    if (!guest.cells.every((cell) => looksRight(cell, host.home))) return false;
    for (const cell of guest.cells) groups[cell] = host;
    host.cells.push(...guest.cells);
    return true;
  }

  function join([a, b]: Seam): void {
    if (groups[a] === groups[b]) return;
    const [small, large] = [groups[a], groups[b]].sort((x, y) => x.cells.length - y.cells.length);
    if (!absorbs(large, small)) absorbs(small, large);
  }

  function isTrueSeam([a, b]: Seam): boolean {
    const { piece, turns } = board.cells[b];
    return turns === board.cells[a].turns && landingCell(board, b, ownHome(board, a)) === piece;
  }

  // True neighbours go first, so that no look-alike keeps them apart.
  seams.filter(isTrueSeam).forEach(join);
  seams.forEach(join);
  return groups;
}

/** The seams that have melted. */
export function joinsOf(grid: Grid, groups: readonly Group[]): Seam[] {
  return seamsOf(grid).filter(([a, b]) => groups[a] === groups[b]);
}

/** How many pieces a picture is cut into. */
export interface Grid {
  /** Pieces down. */
  readonly rows: number;
  /** Pieces across. */
  readonly columns: number;
}

/** What lies on one cell of a board. */
export interface Cell {
  /** The piece's index, row by row, in the picture that it was cut from. */
  readonly piece: number;
  /** The clockwise quarter turns that it is given, 0 to 3. */
  readonly turns: number;
}

/** Pieces laid out on a grid. */
export interface Board extends Grid {
  /** One for each cell, row by row. */
  readonly cells: readonly Cell[];
}

/** The board with every piece upright on its own cell. */
export function wholeBoard({ rows, columns }: Grid): Board {
  const cells = Array.from({ length: rows * columns }, (_, piece) => ({ piece, turns: 0 }));
  return { rows, columns, cells };
}

/** A piece after more clockwise quarter turns. */
export function turned({ piece, turns }: Cell, more = 1): Cell {
  return { piece, turns: (turns + more) % 4 };
}

/** The index that a cell has once its grid is turned a quarter clockwise as a whole. */
export function turnedIndex(cell: number, { rows, columns }: Grid): number {
  return (cell % columns) * rows + rows - 1 - Math.floor(cell / columns);
}

/** A board turned a quarter clockwise as a whole. Rows and columns change places. */
export function turnedBoard(board: Board): Board {
  const cells = new Array<Cell>(board.cells.length);
  board.cells.forEach((cell, index) => cells[turnedIndex(index, board)] = turned(cell));
  return { rows: board.columns, columns: board.rows, cells };
}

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

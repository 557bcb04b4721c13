import { type Cell, turned } from "../board.ts";

/** Two pieces change places, or one turns a quarter clockwise. Cells are counted row by row from 0. */
export type Move =
  | { readonly kind: "swap"; readonly from: number; readonly to: number }
  | { readonly kind: "turn"; readonly cell: number };

/** Makes a move on `cells`, in place. */
export function applyMove(cells: Cell[], move: Move): void {
  if (move.kind === "turn") cells[move.cell] = turned(cells[move.cell]);
  else [cells[move.from], cells[move.to]] = [cells[move.to], cells[move.from]];
}

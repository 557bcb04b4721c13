import { paintPicture } from "../../lib/puzzle/pictures/paint.ts";
import type { Painter } from "../shared/canvas/canvas.tsx";
import { ALL_EDGES, cutPieces, drawTile, type Pieces, tileOn } from "./board/tiles.ts";

/** The home page must open at once, so a denser screen gets this many pixels, enlarged. */
const MOST_PIXELS = 640;
const GAP = 7;

const GRID = { rows: 4, columns: 4 };
/** The pieces that are not joined yet, and their turns. */
const LOOSE = new Map([[3, 0], [8, 1], [11, 0], [GAP, 0]]);

let pieces: Pieces | undefined;

/** Twelve pieces of the balloons, most of them joined, with the last on its way into the gap. */
export const paintPoster: Painter = (context, { width, height }) => {
  const size = Math.min(Math.ceil(width / 80) * 80, MOST_PIXELS);
  if (!pieces || pieces.width * GRID.columns < size) {
    pieces = cutPieces(paintPicture("balloons", { width: size }), GRID);
  }
  const side = Math.ceil(Math.max(width / 4, height / 3));
  const cells = Array.from({ length: 12 }, (_, piece) => ({ piece, turns: LOOSE.get(piece) ?? 0 }));
  const board = { rows: 3, columns: 4, cells };

  context.fillStyle = "#17152b";
  context.fillRect(0, 0, width, height);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cell === GAP) continue;
    const tile = tileOn(board, cell, (other) => !LOOSE.has(cell) && !LOOSE.has(other));
    const corner = { x: (cell % 4) * side, y: Math.floor(cell / 4) * side };
    drawTile(context, { tile, pieces }, { ...corner, width: side, height: side });
  }

  context.translate(3.2 * side, 1.85 * side);
  context.rotate(-0.24);
  const half = side * 0.56;
  context.shadowColor = "#000";
  context.shadowBlur = side / 4;
  context.fillRect(-0.94 * half, -0.94 * half, 1.88 * half, 1.88 * half);
  context.shadowColor = "transparent";
  const box = { x: -half, y: -half, width: 2 * half, height: 2 * half };
  drawTile(context, { tile: { ...cells[GAP], edges: ALL_EDGES }, pieces }, box);
};

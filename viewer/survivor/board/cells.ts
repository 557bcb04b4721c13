// Places on a board that wraps. A cell is y * width + x, and a point is measured in cells.

import { type Offset, shortestOffset } from "../../../lib/survivor/scenario/route.ts";
import type { Extent, Point } from "../../shared/canvas/camera.ts";

/** A move further than this many cells is shown as a jump, not a slide. */
export const LONGEST_SLIDE = 4;

/** The middle of a cell. */
export function centreOf(cell: number, { width }: Extent): Point {
  return { x: cell % width + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** The move from one cell to another, the short way round. */
export function moveBetween(from: number, to: number, board: Extent): Offset {
  const start = centreOf(from, board);
  const end = centreOf(to, board);
  return shortestOffset([end.x - start.x, end.y - start.y], board);
}

/** Where a moving animal is drawn, with the share `toGo` of its move still to be made. */
export function pointOnWay(
  { from, to, toGo }: { from: number; to: number; toGo: number },
  board: Extent,
): Point {
  const { width, height } = board;
  const { x, y } = centreOf(to, board);
  if (toGo === 0 || from === to) return { x, y };
  const [dx, dy] = moveBetween(from, to, board);
  const back = Math.abs(dx) + Math.abs(dy) > LONGEST_SLIDE ? Math.round(toGo) : toGo;
  return { x: (x - dx * back + width) % width, y: (y - dy * back + height) % height };
}

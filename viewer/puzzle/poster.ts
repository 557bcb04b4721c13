import { paintPicture } from "../../lib/puzzle/pictures/paint.ts";
import type { Painter } from "../shared/canvas/canvas.tsx";
import { canvasOf, pieceDrawer } from "./draw.ts";

/** The home page must open at once, so a denser screen gets this many pixels, enlarged. */
const MOST_PIXELS = 640;
const GAP = 7;

let source: HTMLCanvasElement | undefined;

/** Twelve pieces of the balloons, with the last on its way into the gap. */
export const paintPoster: Painter = (context, { width, height, scale }) => {
  const size = Math.min(Math.ceil(width / 80) * 80, MOST_PIXELS);
  if (!source || source.width < size) source = canvasOf(paintPicture("balloons", { width: size }));
  const draw = pieceDrawer(source, { rows: 4, columns: 4 });
  const side = Math.ceil(Math.max(width / 4, height / 3));

  context.fillStyle = "#1e2129";
  context.fillRect(0, 0, width, height);
  for (let piece = 0; piece < 12; piece++) {
    if (piece === GAP) continue;
    const square = {
      x: piece % 4 * side,
      y: Math.floor(piece / 4) * side,
      side: side - Math.round(scale),
    };
    draw(context, { piece, turns: piece === 8 ? 1 : 0 }, square);
  }

  context.translate(3.2 * side, 1.85 * side);
  context.rotate(-0.24);
  const edge = side * 0.56;
  context.shadowColor = "#000a";
  context.shadowBlur = side / 5;
  context.shadowOffsetY = side / 14;
  context.fillStyle = "#fff";
  context.fillRect(
    -edge - 2 * scale,
    -edge - 2 * scale,
    2 * edge + 4 * scale,
    2 * edge + 4 * scale,
  );
  context.shadowColor = "transparent";
  draw(context, { piece: GAP, turns: 0 }, { x: -edge, y: -edge, side: 2 * edge });
};

import type { Cell, Grid } from "../../lib/puzzle/board.ts";
import { cropOf } from "../../lib/puzzle/image/cut.ts";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { plainCanvas } from "../shared/canvas/detached_canvas.ts";

const canvases = new WeakMap<Picture, HTMLCanvasElement>();

/** A picture in the form that a canvas can draw. */
export function canvasOf(picture: Picture): HTMLCanvasElement {
  if (!canvases.has(picture)) {
    const { width, height, data } = picture;
    const context = plainCanvas(width, height);
    context.putImageData(new ImageData(data, width, height), 0, 0);
    canvases.set(picture, context.canvas);
  }
  return canvases.get(picture)!;
}

/** Draws a piece, turned, in the square of `side` pixels whose top left corner is at `x` and `y`. */
export type PieceDrawer = (
  context: CanvasRenderingContext2D,
  cell: Cell,
  square: { x: number; y: number; side: number },
) => void;

/** Cuts a picture into a grid of pieces to draw. */
export function pieceDrawer(source: HTMLCanvasElement, { rows, columns }: Grid): PieceDrawer {
  const { left, top, side: cut } = cropOf(source, { rows, columns });
  // A piece is cut out before it is scaled, or a trace of its neighbours would show along its edges.
  const cutting = plainCanvas(cut, cut);
  return (context, { piece, turns }, { x, y, side }) => {
    const fromX = left + piece % columns * cut, fromY = top + Math.floor(piece / columns) * cut;
    const cos = [1, 0, -1, 0][turns], sin = [0, 1, 0, -1][turns];
    cutting.drawImage(source, -fromX, -fromY);
    context.save();
    context.imageSmoothingQuality = "medium";
    context.transform(cos, sin, -sin, cos, x + side / 2, y + side / 2);
    context.drawImage(cutting.canvas, -side / 2, -side / 2, side, side);
    context.restore();
  };
}

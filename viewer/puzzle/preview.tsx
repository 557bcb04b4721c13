// Pictures that do not move: the start screen's preview, the peek, and thumbnails.

import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { Board, Grid } from "../../lib/puzzle/board.ts";
import { cropOf } from "../../lib/puzzle/image/cut.ts";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { Canvas, type Painter } from "../shared/canvas/canvas.tsx";
import { canvasOf, pieceDrawer } from "./draw.ts";
import { loadThumbnail } from "./pictures.ts";
import { describeGrid } from "./words.ts";

interface Props {
  picture: Picture;
  grid: Grid;
}

/** The part of the picture that is in play, as it will look when finished. */
export function WholePicture({ picture, grid: { rows, columns } }: Props): JSX.Element {
  const paint = useCallback<Painter>((context, { width, height }) => {
    const crop = cropOf(picture, { rows, columns });
    context.imageSmoothingQuality = "medium";
    context.drawImage(
      canvasOf(picture),
      crop.left,
      crop.top,
      crop.width,
      crop.height,
      0,
      0,
      width,
      height,
    );
  }, [picture, rows, columns]);
  return <Canvas class="puzzle-whole" paint={paint} label="The whole picture" />;
}

/** The picture with the lines that will cut it, and with what the crop leaves out shaded. */
export function CutPreview({ picture, grid: { rows, columns } }: Props): JSX.Element {
  const paint = useCallback<Painter>((context, { width, height, scale }) => {
    const crop = cropOf(picture, { rows, columns }), zoom = width / picture.width;
    const left = crop.left * zoom, top = crop.top * zoom, side = crop.side * zoom;
    context.imageSmoothingQuality = "medium";
    context.drawImage(canvasOf(picture), 0, 0, width, height);
    context.rect(0, 0, width, height);
    context.rect(left, top, columns * side, rows * side);
    context.fillStyle = "#12141ab8";
    context.fill("evenodd");
    // Dark beside light, so that the lines show on any picture.
    for (const [colour, shift] of [["#0005", scale], ["#fffb", 0]] as const) {
      context.fillStyle = colour;
      for (let column = 1; column < columns; column++) {
        context.fillRect(Math.round(left + column * side) + shift, top, scale, rows * side);
      }
      for (let row = 1; row < rows; row++) {
        context.fillRect(left, Math.round(top + row * side) + shift, columns * side, scale);
      }
    }
  }, [picture, rows, columns]);
  return <Canvas paint={paint} label={`The picture, cut ${describeGrid({ rows, columns })}`} />;
}

/** A picture in small: its middle or, with a `board`, its pieces as they lie. */
export function Thumbnail({ picture, board }: { picture: string; board?: Board }): JSX.Element {
  const [source, setSource] = useState<HTMLCanvasElement>();
  useEffect(() => {
    // A photo that is no longer stored stays blank here; choosing it says why.
    loadThumbnail(picture).then(setSource, () => {});
  }, [picture, board]);

  const paint = useCallback<Painter>((context, { width, height }) => {
    if (!source) return;
    const { rows, columns, cells } = board ??
      { rows: 1, columns: 1, cells: [{ piece: 0, turns: 0 }] };
    const draw = pieceDrawer(source, { rows, columns });
    const side = Math.ceil(Math.max(width / columns, height / rows));
    const left = width - columns * side >> 1, top = height - rows * side >> 1;
    cells.forEach((cell, at) =>
      draw(context, cell, {
        x: left + at % columns * side,
        y: top + Math.floor(at / columns) * side,
        side,
      })
    );
  }, [source, board]);
  return <Canvas class="puzzle-thumbnail" paint={paint} />;
}

// Pictures that do not move: one with its grid, and thumbnails.

import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { Board, Grid } from "../../../lib/puzzle/board.ts";
import { cropOf } from "../../../lib/puzzle/image/cut.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import { Canvas, type Painter } from "../../shared/canvas/canvas.tsx";
import { canvasOf } from "../photo/pixels.ts";
import { loadThumbnail } from "../photo/pictures.ts";
import { describeGrid } from "../words.ts";

interface Props {
  picture: Picture;
  grid: Grid;
}

/** The picture with the lines that will cut it, and with what the crop leaves out shaded. */
export function CutPreview({ picture, grid: { rows, columns } }: Props): JSX.Element {
  const paint = useCallback<Painter>((context, { width, height, scale }) => {
    const crop = cropOf(picture, { rows, columns });
    const zoom = width / picture.width;
    const left = crop.left * zoom;
    const top = crop.top * zoom;
    const side = crop.side * zoom;
    context.imageSmoothingQuality = "medium";
    context.drawImage(canvasOf(picture), 0, 0, width, height);
    context.rect(0, 0, width, height);
    context.rect(left, top, columns * side, rows * side);
    context.fillStyle = "#12141ab8";
    context.fill("evenodd");
    // Dark beside light, so that the lines show on any picture. Close ones are fainter.
    context.globalAlpha = Math.min(side / scale / 40, 1);
    for (const [colour, shift] of [["#0004", scale], ["#fff9", 0]] as const) {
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
  const [source, setSource] = useState<Picture>();
  useEffect(() => {
    // A photo that is no longer stored stays blank here; choosing it says why.
    loadThumbnail(picture).then(setSource, () => {});
  }, [picture, board]);

  const paint = useCallback<Painter>((context, { width, height }) => {
    if (!source) return;
    const { rows, columns, cells } = board ??
      { rows: 1, columns: 1, cells: [{ piece: 0, turns: 0 }] };
    // A grid may have more pieces along a side than the thumbnail has pixels.
    const cut = Math.min(source.width / columns, source.height / rows);
    const side = Math.max(width / columns, height / rows);
    const offset = (index: number, step: number): number[] => [
      (index % columns - (columns - 1) / 2) * step,
      (Math.floor(index / columns) - (rows - 1) / 2) * step,
    ];
    context.imageSmoothingQuality = "medium";
    cells.forEach(({ piece, turns }, cell) => {
      const [x, y] = offset(cell, side);
      const [fromX, fromY] = offset(piece, cut);
      const left = (source.width - cut) / 2 + fromX;
      const top = (source.height - cut) / 2 + fromY;
      context.setTransform(1, 0, 0, 1, width / 2 + x, height / 2 + y);
      context.rotate(turns * Math.PI / 2);
      context.drawImage(canvasOf(source), left, top, cut, cut, -side / 2, -side / 2, side, side);
    });
  }, [source, board]);
  return <Canvas class="puzzle-thumbnail" paint={paint} />;
}

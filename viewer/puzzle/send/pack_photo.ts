// Encodes the part of a photo that is in play, small enough to send. It is drawn afresh from its
// pixels, so nothing else of the player's file goes with it.

import type { Grid } from "../../../lib/puzzle/board.ts";
import { plainCanvas } from "../../shared/canvas/detached_canvas.ts";
import type { Pieces } from "../board/tiles.ts";
import { photoNameOf } from "../photo/pixels.ts";

/** In base 64, and with a viewer of 400 KB around it, this makes a file under 1.5 MB. */
const MOST_BYTES = 780_000;
const MOST_PIXELS = 3_000_000;
/** Pieces that are whole JPEG blocks leave no marks on each other, so blank ones stay alike. */
const JPEG_BLOCK = 16;
const JPEG_QUALITY = 0.86;

/** A photo as it is sent, and the name that its recipient's games know it by. */
export interface PackedPhoto {
  readonly name: string;
  /** A `data:` address. */
  readonly image: string;
}

function drawWhole(
  pieces: Pieces,
  { rows, columns }: Grid,
  side: number,
): CanvasRenderingContext2D {
  const context = plainCanvas(columns * side, rows * side);
  context.imageSmoothingQuality = "high";
  for (let piece = 0; piece < rows * columns; piece++) {
    const x = (piece % columns) * side;
    const y = Math.floor(piece / columns) * side;
    context.drawImage(pieces.imageOf(piece), x, y, side, side);
  }
  return context;
}

function addressOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => reader.onload = () => resolve(reader.result as string));
}

/** Packs a photo's pieces: as a PNG if that fits, and otherwise as the largest JPEG that does. */
export async function packPhoto(pieces: Pieces, grid: Grid): Promise<PackedPhoto> {
  const largest = Math.min(pieces.width, Math.sqrt(MOST_PIXELS / (grid.rows * grid.columns)));
  let type = "image/png";
  let side = Math.floor(largest);
  while (true) {
    const context = drawWhole(pieces, grid, side);
    const { canvas } = context;
    const blob = (await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, type, JPEG_QUALITY)
    ))!;
    if (blob.size <= MOST_BYTES) {
      const name = photoNameOf(context.getImageData(0, 0, canvas.width, canvas.height));
      return { name, image: await addressOf(blob) };
    }
    const blocks = type === "image/png"
      ? Math.ceil(side / JPEG_BLOCK)
      : Math.floor(side * Math.sqrt(MOST_BYTES / blob.size) / JPEG_BLOCK);
    side = blocks * JPEG_BLOCK;
    type = "image/jpeg";
  }
}

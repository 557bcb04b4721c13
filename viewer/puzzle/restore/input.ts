// The files of a picture to restore: one scrambled picture, or a tile each.

import { InputError } from "../../../lib/input_error.ts";
import { countPieces } from "../../../lib/puzzle/image/cut.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import {
  checkTilePixels,
  looseTiles,
  type NamedTile,
  type Tiles,
} from "../../../lib/puzzle/solver/layout/tiles.ts";
import { plural, quote } from "../../../lib/text.ts";
import { pixelsOfBitmap } from "../photo/pixels.ts";
import { NotAnImage, readImage } from "../photo/read_image.ts";

/** Files, decoded at their full size. */
export interface Input {
  /** What the result is named after. */
  readonly name: string;
  readonly picture: Picture;
  /** Where each file is a tile, those tiles. */
  readonly loose?: Tiles;
  /** Which files were passed over. */
  readonly note?: string;
}

/** Decodes files, and reports the share that is done. Among several, non-images are passed over. */
export async function readInput(
  files: readonly File[],
  onProgress: (share: number) => void,
): Promise<Input> {
  if (files.length > 1) countPieces({ rows: files.length, columns: 1 });
  const images: NamedTile[] = [];
  const others: string[] = [];
  let pixels = 0;
  for (const [index, file] of files.entries()) {
    onProgress(index / files.length);
    try {
      const bitmap = await readImage(file);
      checkTilePixels(pixels += bitmap.width * bitmap.height);
      images.push({ name: file.name, picture: pixelsOfBitmap(bitmap) });
      bitmap.close();
    } catch (error) {
      if (files.length === 1 || !(error instanceof NotAnImage)) throw error;
      others.push(file.name);
    }
  }
  if (images.length === 0) throw new InputError("None of these files can be read as an image.");

  const more = others.length > 1 ? ` and ${plural(others.length - 1, "more file")}` : "";
  const note = others.length > 0 ? `Passed over ${quote(others[0])}${more}: no image.` : undefined;
  if (images.length === 1) return { ...images[0], note };
  const loose = looseTiles(images);
  return { name: "tiles", picture: loose.picture, loose, note };
}

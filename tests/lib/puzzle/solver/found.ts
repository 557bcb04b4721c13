// @ts-nocheck: tests carry no types.
// Scrambles a picture as such pictures are found: on a page, with lines, resized, or as a JPEG.

import { spawnSync } from "node:child_process";
import { deal } from "../../../../lib/puzzle/game/deal.ts";
import { pictureOf, pixelsOf } from "../../../../lib/puzzle/image/cut.ts";
import { decodeImage } from "../../../../lib/cli/puzzle/image/decode.ts";
import { readHeader } from "../../../../lib/cli/puzzle/image/formats.ts";
import { paintPicture } from "../../../../lib/puzzle/pictures/paint.ts";
import { drawTiles } from "../../../../lib/puzzle/solver/layout/draw.ts";
import { plainLayout } from "../../../../lib/puzzle/solver/layout/layout.ts";
import { cutTiles } from "../../../../lib/puzzle/solver/layout/tiles.ts";

/** A small picture with detail everywhere. */
export const PHOTO = paintPicture("reef", { width: 480, height: 360 });

/** Opaque colours, as one word each. */
export const WHITE = -1, BLACK = 0xff000000 | 0, SLATE = 0xff362a26 | 0;

/** Paints a rectangle of a picture, in place. */
export function fillBox(picture, { left, top, width, height }, colour) {
  const pixels = pixelsOf(picture);
  for (let y = top; y < top + height; y++) {
    pixels.fill(colour, y * picture.width + left, y * picture.width + left + width);
  }
}

/**
 * Cuts as many tiles of `width` by `height` as fit, and deals them. The result has the scrambled
 * `picture`, its true `layout`, and the board that was `dealt`.
 */
export function scrambled(photo, { width, height = width, seed = 1, turns = false, leftover }) {
  const grid = {
    rows: Math.floor(photo.height / height),
    columns: Math.floor(photo.width / width),
  };
  const layout = plainLayout(grid, { width, height });
  if (leftover) layout.leftover = { width: photo.width % width, height: photo.height % height };
  const dealt = deal(grid, { seed, turns });
  if (width !== height) { for (const cell of dealt.cells) cell.turns &= 2; }
  return { picture: drawTiles(cutTiles(photo, layout), dealt), layout, dealt };
}

/** Spreads the tiles on a page. The tile on the cell `hole` is left out. */
export function onPage(puzzle, { gap, left = 0, top = 0, colour = WHITE, hole }) {
  const { rows, columns, tileWidth, tileHeight } = puzzle.layout;
  const width = 2 * left + columns * (tileWidth + gap) - gap;
  const height = 2 * top + rows * (tileHeight + gap) - gap;
  const source = pixelsOf(puzzle.picture), page = new Int32Array(width * height).fill(colour);
  for (let y = 0; y < rows * tileHeight; y++) {
    const row = Math.floor(y / tileHeight);
    for (let column = 0; column < columns; column++) {
      if (row * columns + column === hole) continue;
      const from = y * puzzle.picture.width + column * tileWidth;
      const to = (top + y + row * gap) * width + left + column * (tileWidth + gap);
      page.set(source.subarray(from, from + tileWidth), to);
    }
  }
  const layout = { ...puzzle.layout, left, top, gapX: gap, gapY: gap };
  return { ...puzzle, picture: pictureOf(page, { width, height }), layout };
}

/** Draws lines over the cuts. */
export function withLines(puzzle, { thickness = 2, colour = BLACK } = {}) {
  const picture = structuredClone(puzzle.picture), { width, height } = picture;
  const { rows, columns, tileWidth, tileHeight } = puzzle.layout;
  const before = thickness >> 1, after = thickness - before;
  for (let n = 1; n < columns; n++) {
    fillBox(picture, { left: n * tileWidth - before, top: 0, width: thickness, height }, colour);
  }
  for (let n = 1; n < rows; n++) {
    fillBox(picture, { left: 0, top: n * tileHeight - before, width, height: thickness }, colour);
  }
  const layout = {
    ...puzzle.layout,
    left: after,
    top: after,
    tileWidth: tileWidth - thickness,
    tileHeight: tileHeight - thickness,
    gapX: thickness,
    gapY: thickness,
    drawnLines: true,
  };
  return { ...puzzle, picture, layout };
}

/** Passes a picture through ImageMagick, with some options, and reads back the `format`. */
export async function magick({ width, height, data }, options, format) {
  const args = ["-size", `${width}x${height}`, "-depth", "8", "rgba:-", "-alpha", "off"];
  const { stdout, error } = spawnSync("convert", [...args, ...options, `${format}:-`], {
    input: data,
    maxBuffer: Infinity,
  });
  if (error) throw new Error(`ImageMagick's convert is needed: ${error.message}`);
  const bytes = new Uint8Array(stdout);
  return await decodeImage(bytes, readHeader(bytes).format);
}

/** Resizes the whole by a `factor`. */
export async function resized(puzzle, factor) {
  const { picture, layout } = puzzle;
  const width = Math.round(picture.width * factor), height = Math.round(picture.height * factor);
  const scaled = { ...layout };
  for (const key of ["left", "tileWidth", "gapX"]) scaled[key] *= width / picture.width;
  for (const key of ["top", "tileHeight", "gapY"]) scaled[key] *= height / picture.height;
  const options = ["-filter", "Lanczos", "-resize", `${width}x${height}!`];
  return { ...puzzle, picture: await magick(picture, options, "bmp3"), layout: scaled };
}

/** Saves the whole as a JPEG with halved colour resolution, as most programs do, and reads it. */
export async function asJpeg(puzzle, quality) {
  const options = ["-sampling-factor", "2x2", "-quality", `${quality}`];
  return { ...puzzle, picture: await magick(puzzle.picture, options, "jpeg") };
}

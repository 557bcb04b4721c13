// Draws tiles side by side, from the scrambled picture's own pixels.

import { InputError } from "../../../input_error.ts";
import type { Board } from "../../board.ts";
import { checkCells, pictureOf, pixelsOf, scanOfBox, type Size } from "../../image/cut.ts";
import type { Picture } from "../../image/picture.ts";
import { bleedDepth } from "./bleed.ts";
import { boxSize, tileBox } from "./layout.ts";
import type { Tiles } from "./tiles.ts";

/** The size at which a tile is drawn. It includes what drawn lines hid. */
export function tileSize({ layout }: Tiles): Size {
  const { width, height } = boxSize(layout);
  if (!layout.drawnLines) return { width, height };
  return { width: width + Math.round(layout.gapX), height: height + Math.round(layout.gapY) };
}

/** For each of `drawn` pixels, which of the `shown` to take: the nearest that is not hidden or bled into. */
function stretchRim(shown: number, drawn: number, bleed: number): Int32Array {
  const hidden = (drawn - shown) >> 1;
  return Int32Array.from(
    { length: drawn },
    (_, i) => Math.min(Math.max(i - hidden, bleed), shown - 1 - bleed),
  );
}

function draw(tiles: Tiles, { rows, columns, cells }: Board, leftover: Size): Picture {
  const { picture, layout } = tiles;
  const source = pixelsOf(picture);
  const tile = tileSize(tiles);
  const shown = boxSize(layout);
  const width = columns * tile.width + leftover.width;
  const height = rows * tile.height + leftover.height;
  const pixels = new Int32Array(width * height);

  if (leftover.width + leftover.height > 0) {
    const { left, top } = tileBox(layout, 0);
    const corner = (top - ((tile.height - shown.height) >> 1)) * picture.width +
      left - ((tile.width - shown.width) >> 1);
    for (let y = 0; y < height; y++) {
      const from = Math.max(corner, 0) + y * picture.width;
      pixels.set(source.subarray(from, from + width), y * width);
    }
  }

  const bleed = bleedDepth(tiles);
  const xs = stretchRim(shown.width, tile.width, bleed);
  const ys = stretchRim(shown.height, tile.height, bleed);
  cells.forEach(({ piece, turns }, cell) => {
    if (turns % 2 === 1 && shown.width !== shown.height) {
      throw new InputError("An oblong piece can only be given a half turn.");
    }
    const { start, across, down } = scanOfBox(tileBox(layout, piece), turns, picture.width);
    const corner = Math.floor(cell / columns) * tile.height * width + (cell % columns) * tile.width;
    for (let y = 0; y < ys.length; y++) {
      const from = start + ys[y] * down;
      const to = corner + y * width;
      for (let x = 0; x < xs.length; x++) pixels[to + x] = source[from + xs[x] * across];
    }
  });
  return pictureOf(pixels, { width, height });
}

const NO_LEFTOVER: Size = { width: 0, height: 0 };

/** Draws a board at full size, with no gutters or margins. A leftover edge is kept unless told. */
export function drawTiles(
  tiles: Tiles,
  board: Board,
  { leftover = true }: { leftover?: boolean } = {},
): Picture {
  checkCells(board, tiles.layout.rows * tiles.layout.columns);
  return draw(tiles, board, leftover ? tiles.layout.leftover : NO_LEFTOVER);
}

/** Draws one piece, as it lies in the input. */
export function drawTile(tiles: Tiles, piece: number): Picture {
  return draw(tiles, { rows: 1, columns: 1, cells: [{ piece, turns: 0 }] }, NO_LEFTOVER);
}

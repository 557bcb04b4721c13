// The pieces to solve, whether they came as one picture or as a picture each.

import { InputError } from "../../../input_error.ts";
import { printable } from "../../../text.ts";
import { countPieces, formatSize, pictureOf, pixelsOf } from "../../image/cut.ts";
import { MOST_PIXELS } from "../../image/limits.ts";
import type { Picture } from "../../image/picture.ts";
import { type Layout, plainLayout, tileBox } from "./layout.ts";

/** A picture, and where its pieces lie. */
export interface Tiles {
  /** The pixels of every piece. */
  readonly picture: Picture;
  /** Where each piece lies in them. */
  readonly layout: Layout;
  /** Whether each piece came by itself, so that the layout says nothing of the picture's shape. */
  readonly loose: boolean;
}

/** One piece, as a file of its own. */
export interface NamedTile {
  /** What orders the pieces, and what a refusal calls this one. */
  readonly name: string;
  /** Its pixels. */
  readonly picture: Picture;
}

/** The pieces of one scrambled picture. */
export function cutTiles(picture: Picture, layout: Layout): Tiles {
  const first = tileBox(layout, 0);
  const last = tileBox(layout, countPieces(layout) - 1);
  const fits = first.left >= 0 && first.top >= 0 && first.width > 0 && first.height > 0 &&
    last.left + last.width + layout.leftover.width <= picture.width &&
    last.top + last.height + layout.leftover.height <= picture.height;
  if (!fits) throw new InputError(`These tiles do not lie inside ${formatSize(picture)}.`);
  return { picture, layout, loose: false };
}

/** Orders names by their characters, the same in every locale. */
function byName(a: { name: string }, b: { name: string }): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

/** Refuses the first tile that is not of the size that most have. */
function checkSizes(tiles: readonly NamedTile[]): void {
  const counts = new Map<string, number>();
  const sizes = tiles.map(({ picture }) => formatSize(picture));
  for (const size of sizes) counts.set(size, (counts.get(size) ?? 0) + 1);
  const usual = sizes.reduce((a, b) => counts.get(b)! > counts.get(a)! ? b : a);
  const odd = sizes.findIndex((size) => size !== usual);
  if (odd < 0) return;
  throw new InputError(
    `${printable(tiles[odd].name)} is ${sizes[odd]}, but the usual tile is ${usual}. ` +
      "Leave it out, or make all the tiles one size.",
  );
}

/** Refuses tiles that have more pixels together than one picture may have. */
export function checkTilePixels(pixels: number): void {
  if (pixels <= MOST_PIXELS) return;
  throw new InputError(
    `Together the tiles are over the limit of ${MOST_PIXELS / 1e6} megapixels. Use smaller copies.`,
  );
}

/** Pieces that came as a picture each, numbered in order of name. All must have one size. */
export function looseTiles(named: readonly NamedTile[]): Tiles {
  const column = { rows: Math.max(named.length, 1), columns: 1 };
  countPieces(column);
  const tiles = named.toSorted(byName);
  checkSizes(tiles);
  const { width, height } = tiles[0].picture;
  const size = { width, height: height * tiles.length };
  checkTilePixels(size.width * size.height);
  const pixels = new Int32Array(size.width * size.height);
  tiles.forEach(({ picture }, piece) => pixels.set(pixelsOf(picture), piece * width * height));
  return {
    picture: pictureOf(pixels, size),
    layout: plainLayout(column, { width, height }),
    loose: true,
  };
}

// The solver numbers pieces by their pixels, so that its result cannot depend on where they lay.

import { scramble } from "../../random.ts";
import { colourDistance } from "../image/colour.ts";
import { type Box, pixelsOf, type Size } from "../image/cut.ts";
import { boxSize, tileBox } from "./layout/layout.ts";
import type { Tiles } from "./layout/tiles.ts";
import { NONE } from "./sides.ts";

/** The most pixels that are looked at along a piece, each way, to tell whether it is blank. */
const MOST_SAMPLES = 24;
/** A blank piece is judged without this share at each edge, where its neighbours may have bled in. */
const BLANK_INSET = 0.15;
/** Two pixels of a blank piece differ by no more than this. */
const BLANK_NOISE = 6;

/** The pieces of a puzzle, in the solver's own order. All have this width and height. */
export interface Pieces extends Size {
  readonly tiles: Tiles;
  readonly pixels: Int32Array;
  /** By piece: where it lies in the picture, and its number among the tiles. */
  readonly boxes: readonly Box[];
  readonly tileNumbers: readonly number[];
  /** The piece that stands for the hole of a sliding puzzle, or `NONE`. */
  readonly blank: number;
}

/** A number that depends on a piece's outermost pixels alone, whichever way it is turned. */
function hashOf(pixels: Int32Array, stride: number, { left, top, width, height }: Box): number {
  const at = (x: number, y: number): number => scramble(pixels[(top + y) * stride + left + x]);
  let hash = 0;
  for (let x = 0; x < width; x++) hash += at(x, 0) + at(x, height - 1);
  for (let y = 0; y < height; y++) hash += at(0, y) + at(width - 1, y);
  return hash;
}

/** The colour of a piece that has only one. */
function flatColour(pixels: Int32Array, stride: number, box: Box): number | undefined {
  const place = (i: number, length: number): number =>
    Math.floor(length * (BLANK_INSET + (1 - 2 * BLANK_INSET) * i / MOST_SAMPLES));
  const at = (x: number, y: number): number =>
    pixels[(box.top + place(y, box.height)) * stride + box.left + place(x, box.width)];
  const colour = at(MOST_SAMPLES / 2, MOST_SAMPLES / 2);
  for (let y = 0; y <= MOST_SAMPLES; y++) {
    for (let x = 0; x <= MOST_SAMPLES; x++) {
      if (colourDistance(at(x, y), colour) > BLANK_NOISE) return undefined;
    }
  }
  return colour;
}

/** The one flat piece whose colour is not the picture's own: no other piece has it along a side. */
function findBlank(pixels: Int32Array, stride: number, boxes: readonly Box[]): number {
  const isShownBy = ({ left, top, width, height }: Box, colour: number): boolean => {
    const inset = Math.min(2, (Math.min(width, height) - 1) >> 1);
    const xs = [left + inset, left + (width >> 1), left + width - 1 - inset];
    const ys = [top + inset, top + (height >> 1), top + height - 1 - inset];
    const near = ys.flatMap((y) => xs.map((x) => colourDistance(pixels[y * stride + x], colour)));
    return near.filter((distance) => distance <= 2 * BLANK_NOISE).length >= 3;
  };
  const blanks = [...boxes.keys()].filter((piece) => {
    const colour = flatColour(pixels, stride, boxes[piece]);
    return colour !== undefined &&
      boxes.every((box, other) => other === piece || !isShownBy(box, colour));
  });
  const [blank = NONE, second] = blanks;
  return second === undefined ? blank : NONE;
}

/** Puts tiles in the solver's order. */
export function piecesOf(tiles: Tiles): Pieces {
  const { picture, layout } = tiles;
  const pixels = pixelsOf(picture);
  const sorted = Array.from({ length: layout.rows * layout.columns }, (_, number) => {
    const box = tileBox(layout, number);
    return { number, box, hash: hashOf(pixels, picture.width, box) };
  }).sort((a, b) => a.hash - b.hash);
  const boxes = sorted.map(({ box }) => box);
  return {
    ...boxSize(layout),
    tiles,
    pixels,
    boxes,
    tileNumbers: sorted.map(({ number }) => number),
    blank: findBlank(pixels, picture.width, boxes),
  };
}

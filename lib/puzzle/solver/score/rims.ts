// A rim is the band of pixels along one side of a piece: lines that run clockwise round the piece,
// from those that lay beside it in the scrambled picture to those deep inside it.

import { bluenessOf, brightnessOf, rednessOf } from "../../image/colour.ts";
import { scanOfBox } from "../../image/cut.ts";
import type { Pieces } from "../pieces.ts";
import { pieceOf, poseShowing, UP } from "../sides.ts";

/** Colour is split as JPEG splits it, since each of these channels has its own grain. */
export const CHANNELS = ["brightness", "blueness", "redness"] as const;
export type Channel = typeof CHANNELS[number];

/** Longer sides are averaged down: to the first number in a large puzzle, the second in a small. */
const SAMPLES = { fewest: 48, most: 256 };
/** Between those two, each side gets this many samples divided by the number of pieces. */
const SAMPLE_BUDGET = 32_000;
/** Transparency reads as mid grey, against which both light and dark drawings show. */
const BACKDROP = 128;

/** How many lines of pixels are read, beside a piece and inside it. */
export interface Reach {
  readonly beside: number;
  readonly inside: number;
}

/** The samples of one side. */
export interface Rim {
  /** Samples in a line. */
  readonly length: number;
  /** The lines of pixels that lie beside the piece. The next is its outermost. */
  readonly beside: number;
  /** By line, then sample. */
  readonly channels: Readonly<Record<Channel, Float32Array>>;
}

/** The samples in a line of the sides at the top and the bottom, and of those at the left and the right. */
export function rimLengths({ boxes, width, height }: Pieces): number[] {
  const share = Math.floor(SAMPLE_BUDGET / boxes.length);
  const most = Math.min(Math.max(share, SAMPLES.fewest), SAMPLES.most);
  return [Math.min(width, most), Math.min(height, most)];
}

/** Reads rims. Each one overwrites the last of its length. */
export class RimReader {
  readonly #pieces: Pieces;
  readonly #reach: Reach;
  /** For the sides at the top and the bottom, and for those at the left and the right. */
  readonly #rims: readonly Rim[];

  constructor(pieces: Pieces, reach: Reach) {
    this.#pieces = pieces;
    this.#reach = reach;
    this.#rims = rimLengths(pieces).map((length) => {
      const samples = (reach.beside + reach.inside) * length;
      const channels = Object.fromEntries(
        CHANNELS.map((name) => [name, new Float32Array(samples)]),
      );
      return { length, beside: reach.beside, channels } as Rim;
    });
  }

  /** The lines of pixels that lie beside a side. A piece that came by itself has none. */
  #linesBeside(side: number): number {
    const { picture, loose } = this.#pieces.tiles;
    const { left, top, width, height } = this.#pieces.boxes[pieceOf(side)];
    const room = [top, picture.width - left - width, picture.height - top - height, left];
    return loose ? 0 : room[side & 3];
  }

  read(side: number): Rim {
    const { pixels, boxes, tiles, width, height } = this.#pieces;
    const rim = this.#rims[side & 1];
    const { length, beside, channels } = rim;
    const turns = poseShowing(side, UP) & 3;
    const { start, across, down } = scanOfBox(boxes[pieceOf(side)], turns, tiles.picture.width);
    const [along, deep] = side & 1 ? [height, width] : [width, height];
    const outermost = -this.#linesBeside(side);
    for (let i = 0; i < length; i++) {
      // Rounded outward at both ends, so that the facing side gets the very same spans.
      const from = Math.floor(i * along / length);
      const to = Math.ceil((i + 1) * along / length);
      const scale = 1 / (255 * (to - from));
      for (let depth = -beside, at = i; depth < this.#reach.inside; depth++, at += length) {
        const line = start + Math.min(Math.max(depth, outermost), deep - 1) * down;
        let red = 0;
        let green = 0;
        let blue = 0;
        for (let x = from; x < to; x++) {
          const pixel = pixels[line + x * across];
          const alpha = pixel >>> 24;
          const backdrop = BACKDROP * (255 - alpha);
          red += (pixel & 255) * alpha + backdrop;
          green += ((pixel >> 8) & 255) * alpha + backdrop;
          blue += ((pixel >> 16) & 255) * alpha + backdrop;
        }
        const brightness = brightnessOf(red, green, blue);
        channels.brightness[at] = brightness * scale;
        channels.blueness[at] = bluenessOf(blue, brightness) * scale;
        channels.redness[at] = rednessOf(red, brightness) * scale;
      }
    }
    return rim;
  }
}

import type { Grid } from "../board.ts";
import { pieceSide, pixelsOf, scanOf } from "../cut.ts";
import type { Picture } from "../picture.ts";

/** Brightness, blueness and redness, as JPEG splits colour, since each has its own grain. */
export const CHANNELS = 3;
/** The lines of pixels read from each side, from the outermost inward. */
export const DEPTH = 3;
/** A longer side is averaged down to this many samples, which also calms its noise. */
const MOST_SAMPLES = 48;

/** The pixels along every side of every piece. */
export interface Strips {
  readonly sides: number;
  /** Samples in a line. They run clockwise round the piece. */
  readonly length: number;
  /** By side, then channel, then depth, then sample. */
  readonly values: Float32Array;
}

/** Reads the strips of a picture that the grid cuts into square pieces. */
export function readStrips(picture: Picture, grid: Grid): Strips {
  const side = pieceSide(picture, grid), sides = grid.rows * grid.columns * 4;
  const length = Math.min(side, MOST_SAMPLES), plane = DEPTH * length;
  const values = new Float32Array(sides * CHANNELS * plane);
  const { buffer, byteOffset, byteLength } = pixelsOf(picture);
  const data = new Uint8Array(buffer, byteOffset, byteLength);
  for (let s = 0; s < sides; s++) {
    const onTop = { piece: s >> 2, turns: -s & 3 };
    const { start, across, down } = scanOf(onTop, { columns: grid.columns, side });
    for (let depth = 0; depth < DEPTH; depth++) {
      const line = start + Math.min(depth, side - 1) * down;
      for (let i = 0; i < length; i++) {
        // Rounded outward at both ends, so that the facing side gets the very same spans.
        const from = Math.floor(i * side / length), to = Math.ceil((i + 1) * side / length);
        let red = 0, green = 0, blue = 0;
        for (let x = from; x < to; x++) {
          const at = (line + x * across) * 4, alpha = data[at + 3] / 255;
          // Transparency reads as mid grey, against which both light and dark drawings show.
          const backdrop = 128 * (1 - alpha);
          red += data[at] * alpha + backdrop;
          green += data[at + 1] * alpha + backdrop;
          blue += data[at + 2] * alpha + backdrop;
        }
        const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        const at = s * CHANNELS * plane + depth * length + i;
        values[at] = brightness / (to - from);
        values[at + plane] = 0.564 * (blue - brightness) / (to - from);
        values[at + 2 * plane] = 0.713 * (red - brightness) / (to - from);
      }
    }
  }
  return { sides, length, values };
}

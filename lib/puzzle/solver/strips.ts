import type { Grid } from "../board.ts";
import { pieceSide, pixelsOf, scanOf } from "../image/cut.ts";
import type { Picture } from "../image/picture.ts";
import { poseShowing, UP } from "./sides.ts";

/** The channels. Colour is split as JPEG splits it, since each of these has its own grain. */
export const BRIGHTNESS = 0, BLUENESS = 1, REDNESS = 2, CHANNELS = 3;
/** The lines of samples read from each side, from the outermost inward. */
export const DEPTH = 3;
/** A longer side is averaged down to this many samples, which also calms its noise. */
const MOST_SAMPLES = 48;
/** A coarse sample is a square of this many pixels a side, if the piece has room. */
const COARSE_PIXELS = 4;

/** The samples along every side of every piece. */
export interface Strips {
  readonly sides: number;
  /** Samples in a line. They run clockwise round the piece. */
  readonly length: number;
  /** By side, then channel, then depth, then sample. */
  readonly values: Float32Array;
}

/** All that the solver sees of a picture: its pieces' rims, pixel by pixel and in small squares. */
export interface Rims {
  readonly fine: Strips;
  readonly coarse: Strips;
}

/** Reads strips whose lines are `thickness` pixels thick. */
function readStrips(picture: Picture, cut: Grid & { side: number; thickness: number }): Strips {
  const { side, thickness } = cut, sides = cut.rows * cut.columns * 4;
  const length = Math.min(Math.ceil(side / thickness), MOST_SAMPLES), plane = DEPTH * length;
  const values = new Float32Array(sides * CHANNELS * plane);
  const { buffer, byteOffset, byteLength } = pixelsOf(picture);
  const data = new Uint8Array(buffer, byteOffset, byteLength);
  for (let s = 0; s < sides; s++) {
    const { start, across, down } = scanOf({ piece: s >> 2, turns: poseShowing(s, UP) & 3 }, cut);
    for (let depth = 0; depth < DEPTH; depth++) {
      const line = start + Math.min(depth * thickness, side - 1) * down;
      for (let i = 0; i < length; i++) {
        // Rounded outward at both ends, so that the facing side gets the very same spans.
        const from = Math.floor(i * side / length), to = Math.ceil((i + 1) * side / length);
        let red = 0, green = 0, blue = 0;
        for (let y = 0; y < thickness; y++) {
          for (let x = from; x < to; x++) {
            const at = (line + y * down + x * across) * 4, alpha = data[at + 3] / 255;
            // Transparency reads as mid grey, against which both light and dark drawings show.
            const backdrop = 128 * (1 - alpha);
            red += data[at] * alpha + backdrop;
            green += data[at + 1] * alpha + backdrop;
            blue += data[at + 2] * alpha + backdrop;
          }
        }
        const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        const at = s * CHANNELS * plane + depth * length + i, area = (to - from) * thickness;
        values[at] = brightness / area;
        values[at + BLUENESS * plane] = 0.564 * (blue - brightness) / area;
        values[at + REDNESS * plane] = 0.713 * (red - brightness) / area;
      }
    }
  }
  return { sides, length, values };
}

/** Reads the rims of a picture that the grid cuts into square pieces. */
export function readRims(picture: Picture, { rows, columns }: Grid): Rims {
  const cut = { rows, columns, side: pieceSide(picture, { rows, columns }) };
  // The strips of opposite sides may meet in the middle.
  const thickness = Math.max(1, Math.min(COARSE_PIXELS, Math.floor(cut.side / (2 * DEPTH))));
  return {
    fine: readStrips(picture, { ...cut, thickness: 1 }),
    coarse: readStrips(picture, { ...cut, thickness }),
  };
}

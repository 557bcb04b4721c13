// A cut shows as a straight line across which the colour changes more than it does nearby. A profile
// measures that for every line of one axis.

import { colourDistance } from "../../image/colour.ts";
import { type Box, pixelsOf } from "../../image/cut.ts";
import type { Picture } from "../../image/picture.ts";
import { isMostlyPage } from "./margins.ts";

/** The most pixels that are compared along one line. */
const MOST_SAMPLES = 400;
/** A step of colour well below this counts for little, since noise and JPEG make such steps. */
const FAINT_STEP = 8;
/** Keeps a contrast finite where the picture is flat. */
const LEAST_CHANGE = 0.1;
/** JPEG works in blocks of this many pixels, whose edges look like cuts of up to this contrast. */
const JPEG_BLOCK = 8;
const MOST_BLOCKINESS = 0.6;

/** What a step counts for, by its sum over four channels. A few strong edges do not make a cut. */
const STEP_WEIGHTS = Float32Array.from(
  { length: 4 * 255 + 1 },
  (_, sum) => Math.log(1 + (sum / 3 / FAINT_STEP) ** 2) / 2,
);

/** One way through a picture: "x" meets the cuts between columns, "y" those between rows. */
export type Axis = "x" | "y";

/** By position along an axis. Position n is the line between pixels n - 1 and n. */
export interface Profile {
  /** How much sharper the line is than those before it, as the end of a tile would be. */
  readonly ends: Float32Array;
  /** How much sharper it is than those after it, as the start of a tile would be. */
  readonly starts: Float32Array;
  /** By pixel: how much the colour changes along its line. In a gutter it hardly does. */
  readonly texture: Float32Array;
  /** Whether it was taken on a mostly bare page. */
  readonly isPage: boolean;
}

/** The colour half way between two pixels: the bits that they share, and half of the others. */
function blend(a: number, b: number): number {
  return ((a & b) + (((a ^ b) & 0xfefefefe) >>> 1)) | 0;
}

/** The value that `share` of some numbers lie below. */
function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];
}

/** How far each change stands above the middle one of three that lie a little to one `side`. */
function contrasts(changes: Float32Array, side: 1 | -1): Float32Array {
  const near = (at: number): number => changes[Math.min(Math.max(at, 1), changes.length - 2)];
  const contrast = changes.map((change, at) => {
    const a = near(at + 2 * side);
    const b = near(at + 3 * side);
    const c = near(at + 4 * side);
    const usual = Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    // A great contrast is flattened, so that one stark edge cannot outvote many cuts.
    return Math.asinh((change - usual) / Math.sqrt(usual + LEAST_CHANGE));
  });
  const atBlocks = contrast.filter((_, at) => at > 0 && at % JPEG_BLOCK === 0);
  const blockiness = Math.min(Math.max(quantile(atBlocks, 0.4) || 0, 0), MOST_BLOCKINESS);
  return contrast.map((value, at) => at % JPEG_BLOCK === 0 ? value - blockiness : value);
}

/** The profile of a picture along an axis. Only the part of each line that crosses `box` counts. */
export function profileOf(picture: Picture, axis: Axis, box: Box): Profile {
  const pixels = pixelsOf(picture);
  const [length, step, lineStep, first, lineLength] = axis === "x"
    ? [picture.width, 1, picture.width, box.top, box.height]
    : [picture.height, picture.width, 1, box.left, box.width];
  const samples = Math.min(lineLength, MOST_SAMPLES);
  const changes = new Float32Array(length + 1);
  const texture = new Float32Array(length);
  const startOf = (sample: number): number =>
    (first + Math.floor((sample + 0.5) * lineLength / samples)) * lineStep;
  for (let sample = 0; sample < samples; sample++) {
    const start = startOf(sample);
    // Far enough along the line to lie in another tile.
    const other = startOf((sample + Math.floor(0.38 * samples)) % samples);
    // Two pixels along the line are blended, which calms fine texture and leaves a cut as it is.
    const next = start + 2 * lineStep < (first + lineLength) * lineStep ? 2 * lineStep : 0;
    for (let at = 0, before = blend(pixels[start], pixels[start + next]); at < length; at++) {
      const pixel = pixels[start + at * step];
      const colour = blend(pixel, pixels[start + next + at * step]);
      changes[at] += STEP_WEIGHTS[colourDistance(colour, before)] / samples;
      texture[at] += colourDistance(pixel, pixels[other + at * step]) / samples;
      before = colour;
    }
  }
  const isPage = isMostlyPage(picture, box);
  return { ends: contrasts(changes, -1), starts: contrasts(changes, 1), texture, isPage };
}

// JPEG and resizing wipe out the fine grain that tells one seam from another, but leave the texture:
// how rough a surface is each way, and which way its lines run. Brightness gives these channels.

import type { Rim } from "./rims.ts";

/** `continued` is brightness, with each line shifted to where its pattern would meet the seam. */
export const TEXTURE_CHANNELS = ["roughAlong", "roughAcross", "slant", "continued"] as const;

/** Brings roughness and slant to about the range of brightness. */
const GAIN = 4;
/** A pattern's drift is measured over this many lines, and this many samples to either side. */
const DRIFT_LINES = 3;
const DRIFT_REACH = 2;
/** With squared slopes that sum to less than this, a drift is mostly noise. */
const FAINT_SLOPES = 60;
/** The most samples that a pattern drifts along the side, from one line to the next. */
const MOST_DRIFT = 2;

/** The slope of brightness along the side, between the line that starts at `line` and the next. */
function slopeAlong({ length, channels: { brightness } }: Rim, line: number, i: number): number {
  const before = line + Math.max(i - 1, 0);
  const after = line + Math.min(i + 1, length - 1);
  const rise = brightness[after] - brightness[before] +
    brightness[after + length] - brightness[before + length];
  return rise / (2 * Math.max(after - before, 1));
}

/** How far the pattern at a sample moves along the side with each line, as in Lucas and Kanade's flow. */
function driftAt(rim: Rim, i: number): number {
  const { length, beside, channels: { brightness } } = rim;
  let products = 0;
  let squares = FAINT_SLOPES;
  for (let line = beside * length; line < (beside + DRIFT_LINES) * length; line += length) {
    for (let j = Math.max(i - DRIFT_REACH, 0); j <= Math.min(i + DRIFT_REACH, length - 1); j++) {
      const along = slopeAlong(rim, line, j);
      products += along * (brightness[line + j] - brightness[line + length + j]);
      squares += along * along;
    }
  }
  return Math.min(Math.max(products / squares, -MOST_DRIFT), MOST_DRIFT);
}

/** Fills a rim's channels of texture, for `lines` lines inside the piece. It reads one line more. */
export function addTexture(rim: Rim, lines: number): void {
  const { length, beside } = rim;
  const { brightness, roughAlong, roughAcross, slant, continued } = rim.channels;
  for (let line = beside * length; line < (beside + lines) * length; line += length) {
    for (let i = 0; i < length; i++) {
      const along = slopeAlong(rim, line, i);
      const across = brightness[line + i] - brightness[line + length + i];
      const steepness = Math.sqrt(along * along + across * across + 1);
      roughAlong[line + i] = GAIN * Math.sqrt(Math.abs(along));
      roughAcross[line + i] = GAIN * Math.sqrt(Math.abs(across));
      slant[line + i] = GAIN * along * across / (steepness * Math.sqrt(steepness));
    }
  }
  for (let i = 0; i < length; i++) {
    const drift = driftAt(rim, i);
    for (let depth = 0; depth <= DRIFT_LINES; depth++) {
      const line = (beside + depth) * length;
      const x = Math.min(Math.max(i + drift * (depth + 0.5), 0), length - 1);
      const before = brightness[line + Math.floor(x)];
      continued[line + i] = before +
        (x - Math.floor(x)) * (brightness[line + Math.ceil(x)] - before);
    }
  }
}

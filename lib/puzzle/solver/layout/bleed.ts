// Resizing and JPEG blur a gutter into the rims beside it, which would show as faint lines in the
// restored picture. A rim that was bled into steps more from line to line than the inside does.

import { colourDistance } from "../../image/colour.ts";
import { pixelsOf, scanOfBox } from "../../image/cut.ts";
import { boxSize, tileBox } from "./layout.ts";
import type { Tiles } from "./tiles.ts";

const DEEPEST_BLEED = 2;
/** The line whose step to the next stands for the inside. */
const INSIDE = 4;
const MOST_TILES = 32;
const SAMPLES_A_SIDE = 24;
/** A step is clearly the greater if it is twice the other, and this much more. */
const CLEAR_STEP = 15;
/** A line was bled into if its step is clearly greater this much more often than clearly less. */
const BLED_SHARE = 0.15;

/** How many lines of pixels round each tile have taken on the colour of the gaps. */
export function bleedDepth({ picture, layout }: Tiles): number {
  const { width, height } = boxSize(layout);
  if (layout.gapX + layout.gapY === 0 || Math.min(width, height) <= 2 * INSIDE) return 0;
  const pixels = pixelsOf(picture);
  const sides = 4 * Math.min(layout.rows * layout.columns, MOST_TILES);
  const votes = new Int32Array(DEEPEST_BLEED);
  for (let side = 0; side < sides; side++) {
    const { start, across, down } = scanOfBox(tileBox(layout, side >> 2), side & 3, picture.width);
    for (let i = 0; i < SAMPLES_A_SIDE; i++) {
      const at = start +
        Math.floor((i + 0.5) * (side & 1 ? height : width) / SAMPLES_A_SIDE) * across;
      const step = (line: number): number =>
        colourDistance(pixels[at + line * down], pixels[at + (line + 1) * down]);
      for (let line = 0; line < DEEPEST_BLEED; line++) {
        if (step(line) > 2 * step(INSIDE) + CLEAR_STEP) votes[line]++;
        if (step(INSIDE) > 2 * step(line) + CLEAR_STEP) votes[line]--;
      }
    }
  }
  return 1 + votes.findLastIndex((count) => count > BLED_SHARE * sides * SAMPLES_A_SIDE);
}

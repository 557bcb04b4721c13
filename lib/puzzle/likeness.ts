// The win is judged by appearance. The eye notices a strong difference in a speck and a faint one
// over a wide patch, while noise averages out. So pieces are compared at every scale, from their mean
// colour down to specks, and the smaller the patch, the more it may differ.

import { withBackdrop } from "./backdrop.ts";
import type { Cell, Grid } from "./board.ts";
import { type Crop, cropOf, pixelsOf, scanOf } from "./cut.ts";
import { checkGrid } from "./grids.ts";
import type { Picture } from "./picture.ts";

/** Whether a piece, turned as it is, looks like what belongs on the cell with index `place`. */
export type Likeness = (cell: Cell, place: number) => boolean;

/** The likeness of a picture whose pieces all differ, whichever way they are turned. */
export const ALL_DIFFER: Likeness = ({ piece, turns }, place) => piece === place && turns === 0;

/** A picture is judged as if shown with at most this many pixels along its longer side. */
const SHOWN_PIXELS = 800;
/** The step in brightness, out of 255, that goes unseen in one pixel, and in a patch of any size. */
const UNSEEN_IN_A_PIXEL = 22, UNSEEN_ANYWHERE = 2.2;
/** The eye is less sharp for hue than for brightness, and JPEG smears hue accordingly. */
const HUE_IN_A_PIXEL = 40, HUE_ANYWHERE = 1.6;

/** Every piece as `side` by `side` patches, each a brightness, a blueness and a redness. */
interface Scale {
  readonly side: number;
  readonly patches: Float32Array;
}

function finestScale(picture: Picture, grid: Grid, crop: Crop, side: number): Scale {
  const pixels = pixelsOf(picture), pitch = crop.side / side;
  const patches = new Float32Array(grid.rows * grid.columns * side * side * 3);
  let at = 0;
  for (let piece = 0; piece < grid.rows * grid.columns; piece++) {
    const corner = (crop.top + Math.floor(piece / grid.columns) * crop.side) * picture.width +
      crop.left + piece % grid.columns * crop.side;
    // A patch takes every pixel that it touches, so that it covers the same ones when turned.
    for (let row = 0; row < side; row++) {
      const top = Math.floor(row * pitch), bottom = Math.ceil((row + 1) * pitch);
      for (let column = 0; column < side; column++) {
        const left = Math.floor(column * pitch), right = Math.ceil((column + 1) * pitch);
        let red = 0, green = 0, blue = 0;
        for (let y = top; y < bottom; y++) {
          for (let x = left; x < right; x++) {
            const pixel = pixels[corner + y * picture.width + x];
            red += pixel & 255;
            green += pixel >> 8 & 255;
            blue += pixel >> 16 & 255;
          }
        }
        const area = (bottom - top) * (right - left);
        const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        patches[at++] = brightness / area;
        patches[at++] = 0.564 * (blue - brightness) / area;
        patches[at++] = 0.713 * (red - brightness) / area;
      }
    }
  }
  return { side, patches };
}

function halved({ side, patches }: Scale): Scale {
  const half = new Float32Array(patches.length / 4), line = side * 3;
  let at = 0;
  for (let row = 0; row < patches.length; row += 2 * line) {
    for (let corner = row; corner < row + line; corner += 6) {
      for (let i = corner; i < corner + 3; i++) {
        half[at++] = (patches[i] + patches[i + 3] + patches[i + line] + patches[i + line + 3]) / 4;
      }
    }
  }
  return { side: side / 2, patches: half };
}

/** Whether a piece matches a place at one scale. A piece is `shown` pixels across on screen. */
function matches({ side, patches }: Scale, cell: Cell, place: number, shown: number): boolean {
  const unseen = Math.max(UNSEEN_IN_A_PIXEL * side / shown, UNSEEN_ANYWHERE);
  const unseenHue = Math.max(HUE_IN_A_PIXEL * side / shown, HUE_ANYWHERE);
  const { start, across, down } = scanOf(cell, { columns: 1, side });
  let there = place * side * side * 3;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++, there += 3) {
      const here = (start + y * down + x * across) * 3;
      if (
        Math.abs(patches[here] - patches[there]) > unseen ||
        Math.abs(patches[here + 1] - patches[there + 1]) > unseenHue ||
        Math.abs(patches[here + 2] - patches[there + 2]) > unseenHue
      ) return false;
    }
  }
  return true;
}

/** Finds which pieces and turns of a picture a player cannot tell apart. It is cropped to the grid. */
export function likenessOf(picture: Picture, grid: Grid): Likeness {
  const { rows, columns } = checkGrid(grid), count = rows * columns;
  const crop = cropOf(picture, { rows, columns });
  const shown = Math.min(crop.side, SHOWN_PIXELS / Math.max(rows, columns));
  const scales = [finestScale(withBackdrop(picture), grid, crop, 1 << 31 - Math.clz32(shown))];
  // Coarsest first: most pairs differ even in their mean colour.
  while (scales[0].side > 1) scales.unshift(halved(scales[0]));

  const verdicts = new Int8Array(count * count * 4);
  return (cell, place) => {
    if (ALL_DIFFER(cell, place)) return true;
    const pair = (cell.piece * count + place) * 4 + cell.turns;
    verdicts[pair] ||= scales.every((scale) => matches(scale, cell, place, shown)) ? 1 : -1;
    return verdicts[pair] > 0;
  };
}

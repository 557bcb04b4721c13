// The win is judged by appearance. The eye notices a strong difference in a speck and a faint one
// over a wide patch, while noise averages out. So pieces are compared at every scale, from their mean
// colour down to specks, and the smaller the patch, the more it may differ.

import { withBackdrop } from "../image/backdrop.ts";
import type { Cell, Grid } from "../board.ts";
import { brightnessOf } from "../image/colour.ts";
import { crop, scanOf } from "../image/cut.ts";
import { checkGrid } from "./grids.ts";
import type { Picture } from "../image/picture.ts";
import { leastGrain, type Scale, scalesOf } from "./scales.ts";

/** Whether a piece, turned as it is, looks like what belongs on the cell with index `place`. */
export type Likeness = (cell: Cell, place: number) => boolean;

/** The likeness of a picture whose pieces all differ, whichever way they are turned. */
export const ALL_DIFFER: Likeness = ({ piece, turns }, place) => piece === place && turns === 0;

/** A picture is judged as if shown with between this many pixels along its longer side. */
const SHOWN_PIXELS = { least: 300, most: 800 };

// Steps of brightness or hue, out of 255, that go unseen. They fall as the patch grows.
const UNSEEN_IN_ONE_PATCH = 18;
const UNSEEN_IN_EVERY_PATCH = 4.4;
/** They never fall below the step between two flat blocks of a JPEG. */
const UNSEEN_AT_ANY_SCALE = 2.4;
/** A hair or a wire is thinner than a patch, so single pixels have a limit too. */
const UNSEEN_IN_ONE_PIXEL = 24;
/** Grain beyond this, in every piece of a picture, hides steps up to twice as large. */
const CLEAN_GRAIN = 1.2;

/** Whether a piece matches a place at one scale. `leeway` multiplies the steps that go unseen. */
function patchesMatch(
  { side, patches }: Scale,
  cell: Cell,
  place: number,
  leeway: number,
): boolean {
  const inOne = Math.max(UNSEEN_IN_ONE_PATCH * leeway, UNSEEN_AT_ANY_SCALE);
  const inEvery = Math.max(UNSEEN_IN_EVERY_PATCH * leeway, UNSEEN_AT_ANY_SCALE);
  const { start, across, down } = scanOf(cell, { columns: 1, side });
  for (let channel = 0; channel < 3; channel++) {
    let there = place * side * side * 3 + channel;
    let squares = 0;
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++, there += 3) {
        const step = patches[(start + y * down + x * across) * 3 + channel] - patches[there];
        if (Math.abs(step) > inOne) return false;
        squares += step * step;
      }
    }
    if (Math.sqrt(squares) / side > inEvery) return false;
  }
  return true;
}

/** Whether no pixel of a piece is much brighter or darker than that of a place. */
function pixelsMatch(
  { data, width, side }: Picture & { side: number },
  cell: Cell,
  place: number,
  leeway: number,
): boolean {
  const cut = { columns: width / side, side };
  const unseen = UNSEEN_IN_ONE_PIXEL * leeway;
  const { start, across, down } = scanOf(cell, cut);
  const corner = scanOf({ piece: place, turns: 0 }, cut).start;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const a = (start + y * down + x * across) * 4;
      const b = (corner + y * width + x) * 4;
      const step = brightnessOf(
        data[a] - data[b],
        data[a + 1] - data[b + 1],
        data[a + 2] - data[b + 2],
      );
      if (Math.abs(step) > unseen) return false;
    }
  }
  return true;
}

/** Finds which pieces and turns of a picture a player cannot tell apart. It is cropped to the grid. */
export function likenessOf(picture: Picture, grid: Grid): Likeness {
  const { rows, columns } = checkGrid(grid);
  const count = rows * columns;
  const cropped = withBackdrop(crop(picture, { rows, columns }));
  const { width, height, data } = cropped;
  const side = width / columns;
  const long = Math.max(rows, columns);
  const shown = Math.min(Math.max(side, SHOWN_PIXELS.least / long), SHOWN_PIXELS.most / long);
  const scales = scalesOf(cropped, { rows, columns, finest: Math.min(side, shown) });
  const masking = Math.min(Math.max(leastGrain(scales.at(-1)!) / CLEAN_GRAIN, 1), 2);
  /** The leeway for patches of which a piece has `patches` along its side. */
  const leeway = (patches: number): number => masking * Math.sqrt(patches / shown);
  // Coarsest first: most pairs differ even in their mean colour.
  const looksAlike: Likeness = (cell, place) =>
    scales.every((scale) => patchesMatch(scale, cell, place, leeway(scale.side))) &&
    pixelsMatch({ width, height, data, side }, cell, place, leeway(side));

  const verdicts = new Int8Array(count * count * 4);
  return (cell, place) => {
    if (ALL_DIFFER(cell, place)) return true;
    const pair = (cell.piece * count + place) * 4 + cell.turns;
    verdicts[pair] ||= looksAlike(cell, place) ? 1 : -1;
    return verdicts[pair] > 0;
  };
}

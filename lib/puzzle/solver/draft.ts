import type { Grid } from "../board.ts";
import type { Matches } from "./matches.ts";
import { DOWN, RIGHT, sideFacing } from "./sides.ts";
import type { Layout } from "./table.ts";

/** A seam with more strain than this may well be wrong. */
const SUSPECT = 2;

/** A layout, and how well its seams hold. */
export interface Draft extends Layout, Grid {
  /** By 4 * cell + direction. It is infinite on the border, where nothing holds. */
  readonly strains: Float32Array;
  /** The strain of all the seams and the border, which the search makes as small as it can. */
  readonly strain: number;
  /** A cell beside each seam that may well be wrong. */
  readonly suspects: readonly number[];
}

/** Measures every seam of a layout. */
export function draftOf(layout: Layout, options: Grid & { matches: Matches }): Draft {
  const { poses } = layout, { rows, columns, matches } = options;
  const strains = new Float32Array(poses.length * 4).fill(Infinity), suspects: number[] = [];
  let total = 0;
  function measure(cell: number, direction: number, next: number): void {
    const strain = matches.strain(
      sideFacing(poses[cell], direction),
      sideFacing(poses[next], direction + 2),
    );
    total += strains[cell * 4 + direction] = strains[next * 4 + (direction ^ 2)] = strain;
    if (strain > SUSPECT) suspects.push(cell);
  }
  for (let cell = 0; cell < poses.length; cell++) {
    if ((cell + 1) % columns !== 0) measure(cell, RIGHT, cell + 1);
    if (cell + columns < poses.length) measure(cell, DOWN, cell + columns);
  }
  for (let i = 0; i < strains.length; i++) {
    if (strains[i] === Infinity) total += matches.borderStrains[sideFacing(poses[i >> 2], i & 3)];
  }
  return { ...layout, rows, columns, strains, strain: total, suspects };
}

/**
 * Splits a draft into regions that can be trusted, and gives each cell the list of its region's
 * cells. A seam joins a region if it is one of four, round a corner, with strain below `limit`.
 */
export function regionsOf({ rows, columns, strains }: Draft, limit: number): number[][] {
  const steps = [-columns, 1, columns, -1], isStrip = rows === 1 || columns === 1;
  const holds = (cell: number, direction: number): boolean => strains[cell * 4 + direction] < limit;
  const closesLoop = (cell: number, direction: number, flank: number): boolean =>
    holds(cell, flank) && holds(cell + steps[direction], flank) &&
    holds(cell + steps[flank], direction);
  const regions = new Array<number[]>(rows * columns);
  for (let start = 0; start < regions.length; start++) {
    if (regions[start]) continue;
    const region = regions[start] = [start];
    for (const cell of region) {
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + steps[direction];
        if (!holds(cell, direction) || regions[next]) continue;
        if (
          isStrip || closesLoop(cell, direction, direction ^ 1) ||
          closesLoop(cell, direction, direction ^ 3)
        ) {
          (regions[next] = region).push(next);
        }
      }
    }
  }
  return regions;
}

// Seams cannot tell which way is up, so this is only a guess.

import type { Grid } from "../board.ts";
import { turnedPose } from "./sides.ts";
import { BLUENESS, CHANNELS, DEPTH, type Strips } from "./strips.ts";
import type { Layout } from "./table.ts";

/** The same layout, turned clockwise by a quarter as a whole. Rows and columns change places. */
function quarterTurned({ poses, order }: Layout, { rows, columns }: Grid): Layout {
  const moved = (cell: number): number =>
    cell % columns * rows + rows - 1 - Math.floor(cell / columns);
  const turned = new Int32Array(poses.length);
  poses.forEach((pose, cell) => turned[moved(cell)] = turnedPose(pose));
  return { poses: turned, order: order.map(moved) };
}

/** How much a piece looks like sky: bright, and above all blue. */
function skyness({ length, values }: Strips, piece: number): number {
  let sum = 0;
  for (let side = piece * 4; side < piece * 4 + 4; side++) {
    const from = side * CHANNELS * DEPTH * length;
    for (let i = from; i < from + length; i++) {
      sum += values[i] + 3 * values[i + BLUENESS * DEPTH * length];
    }
  }
  return sum;
}

/**
 * Turns a layout the likeliest way up that fits the grid: the way that most of its pieces lay
 * already, or else with the sky on top.
 */
export function upright(layout: Layout, options: Grid & { strips: Strips }): Layout {
  const { rows, columns, strips } = options;
  const quarter = quarterTurned(layout, options);
  const half = quarterTurned(quarter, { rows: columns, columns: rows });
  const ways = rows === columns
    ? [layout, quarter, half, quarterTurned(half, options)]
    : [layout, half];
  const asGiven = ways.find(({ poses }) =>
    poses.filter((pose) => (pose & 3) === 0).length > 0.75 * poses.length
  );
  if (asGiven) return asGiven;

  const skies = Array.from(layout.poses, (_, piece) => skyness(strips, piece));
  const height = (cell: number): number => (rows - 1) / 2 - Math.floor(cell / columns);
  const scores = ways.map(({ poses }) =>
    poses.reduce((sum, pose, cell) => sum + skies[pose >> 2] * height(cell), 0)
  );
  return ways[scores.indexOf(Math.max(...scores))];
}

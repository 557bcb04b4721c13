// Where a picture's opposite edges happen to match, it may be assembled with its halves swapped, and
// every seam sound. Rolling it, as on a cylinder, brings the line that is likeliest a border outside.

import type { Penalties } from "../score/penalties.ts";
import { type DOWN, opposite, RIGHT, sideFacing } from "../sides.ts";
import { type Assembly, assemblyOf, visitSeams } from "./assembly.ts";

/** The assembly rolled sideways for `RIGHT`, or upward for `DOWN`, to its weakest line of seams. */
export function roll(
  assembly: Assembly,
  direction: typeof RIGHT | typeof DOWN,
  penalties: Penalties,
): Assembly {
  const { rows, columns, poses, seams } = assembly;
  /** By the column or row after it: what a line would add to the total, as a border. */
  const rises = new Float64Array(direction === RIGHT ? columns : rows);
  visitSeams(assembly, (cell, way, next) => {
    if (way !== direction) return;
    const line = direction === RIGHT ? next % columns : Math.floor(next / columns);
    rises[line] += penalties.border[sideFacing(poses[cell], way)] +
      penalties.border[sideFacing(poses[next], opposite(way))] - seams[4 * cell + way];
  });
  rises[0] = Infinity;
  const by = rises.indexOf(Math.min(...rises));
  const moved = (cell: number): number =>
    direction === RIGHT
      ? cell - cell % columns + (cell + columns - by) % columns
      : (cell + (rows - by) * columns) % poses.length;
  const rolled = new Int32Array(poses.length);
  poses.forEach((pose, cell) => rolled[moved(cell)] = pose);
  return assemblyOf({ rows, columns, poses: rolled, order: assembly.order.map(moved) }, penalties);
}

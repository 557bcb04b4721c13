// An assembly is one full answer to a puzzle, with the penalty of each of its seams.

import type { Grid } from "../../board.ts";
import type { Penalties } from "../score/penalties.ts";
import { DOWN, opposite, RIGHT, sideFacing, stepOf, type TurnStep } from "../sides.ts";

/** A seam with a greater penalty may well be wrong. */
const SUSPECT = 2;

/** What is to be assembled. */
export interface Puzzle extends Grid {
  readonly penalties: Penalties;
  readonly turnStep: TurnStep;
}

/** Every piece, laid in a grid. */
export interface Placement extends Grid {
  /** The pose on each cell, row by row. */
  readonly poses: Int32Array;
  /** The cells in the order that they were filled. */
  readonly order: Int32Array;
}

/** A placement, and how well its seams hold. */
export interface Assembly extends Placement {
  /** The penalties by 4 * cell + direction. They are infinite on the border, where nothing holds. */
  readonly seams: Float32Array;
  /** The penalty of all the seams and the border, which the search makes as small as it can. */
  readonly total: number;
  /** A cell beside each seam that may well be wrong. */
  readonly suspects: readonly number[];
}

/** Calls `visit` once for each seam: with a cell, a direction, and the cell that lies there. */
export function visitSeams(
  { rows, columns }: Grid,
  visit: (cell: number, direction: number, next: number) => void,
): void {
  for (let cell = 0; cell < rows * columns; cell++) {
    if ((cell + 1) % columns !== 0) visit(cell, RIGHT, cell + 1);
    if (cell < (rows - 1) * columns) visit(cell, DOWN, cell + columns);
  }
}

/** Measures every seam of a placement. */
export function assemblyOf(placement: Placement, penalties: Penalties): Assembly {
  const { rows, columns, poses, order } = placement;
  const seams = new Float32Array(poses.length * 4).fill(Infinity);
  const suspects: number[] = [];
  visitSeams(placement, (cell, direction, next) => {
    const penalty = penalties.of(
      sideFacing(poses[cell], direction),
      sideFacing(poses[next], opposite(direction)),
    );
    seams[cell * 4 + direction] = seams[next * 4 + opposite(direction)] = penalty;
    if (penalty > SUSPECT) suspects.push(cell);
  });
  let total = 0;
  for (let i = 0; i < seams.length; i++) {
    const isBorder = seams[i] === Infinity;
    total += isBorder ? penalties.border[sideFacing(poses[i >> 2], i & 3)] : seams[i] / 2;
  }
  return { rows, columns, poses, order, seams, total, suspects };
}

/**
 * Splits an assembly into segments that can be trusted, and gives each cell the list of its segment's
 * cells. A seam joins a segment if it is one of a loop of four whose penalties are below `limit`.
 */
export function segmentsOf({ rows, columns, seams }: Assembly, limit: number): number[][] {
  const steps = [0, 1, 2, 3].map((direction) => stepOf(direction, columns));
  const isLine = rows === 1 || columns === 1;
  const holds = (cell: number, direction: number): boolean => seams[cell * 4 + direction] < limit;
  const closesLoop = (cell: number, direction: number, flank: number): boolean =>
    holds(cell, flank) && holds(cell + steps[direction], flank) &&
    holds(cell + steps[flank], direction);
  const segments = new Array<number[]>(rows * columns);
  for (let start = 0; start < segments.length; start++) {
    if (segments[start]) continue;
    const segment = segments[start] = [start];
    for (const cell of segment) {
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + steps[direction];
        if (!holds(cell, direction) || segments[next]) continue;
        const flank = (direction + 1) & 3;
        if (
          isLine || closesLoop(cell, direction, flank) ||
          closesLoop(cell, direction, opposite(flank))
        ) {
          segments[next] = segment;
          segment.push(next);
        }
      }
    }
  }
  return segments;
}

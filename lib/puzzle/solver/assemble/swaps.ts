// What a single turn or swap would do to a finished assembly.

import type { Penalties } from "../score/penalties.ts";
import { SHORTLIST } from "../score/shortlists.ts";
import {
  NONE,
  opposite,
  pieceOf,
  sideFacing,
  stepOf,
  turnedPose,
  type TurnStep,
} from "../sides.ts";
import type { Assembly } from "./assembly.ts";

/** A change that adds less than this to the total penalty might just as well have been made. */
const CLOSE_CALL = 2.5;
/** How far down its neighbours' shortlists a cell looks for pieces to swap with. */
const RIVALS = 3;
/** A turn that brings a piece's seams this far below the penalty of sure ones is no accident. */
const CLEAR_TURN = -10;

interface Options {
  readonly penalties: Penalties;
  readonly turnStep: TurnStep;
}

/** The side that a cell's neighbour shows to it, or `NONE` on the border. */
function sideBeside({ columns, poses, seams }: Assembly, cell: number, direction: number): number {
  if (seams[4 * cell + direction] === Infinity) return NONE;
  return sideFacing(poses[cell + stepOf(direction, columns)], opposite(direction));
}

/** The penalty of a cell's four sides, if it held a pose. */
function penaltyAt(assembly: Assembly, penalties: Penalties, cell: number, pose: number): number {
  let sum = 0;
  for (let direction = 0; direction < 4; direction++) {
    const own = sideFacing(pose, direction);
    const other = sideBeside(assembly, cell, direction);
    sum += other === NONE ? penalties.border[own] : penalties.of(other, own);
  }
  return sum;
}

/** The least penalty of a cell if it held a pose with some turn, from `firstTurn` on. */
function leastPenaltyAt(
  assembly: Assembly,
  { penalties, turnStep }: Options,
  { cell, pose, firstTurn = 0 }: { cell: number; pose: number; firstTurn?: number },
): number {
  let least = Infinity;
  for (let turns = firstTurn; turns < 4; turns += turnStep) {
    least = Math.min(least, penaltyAt(assembly, penalties, cell, turnedPose(pose, turns)));
  }
  return least;
}

/** Whether some piece, laid with no turns allowed, would clearly fit its cell better with one. */
export function hasTurnedPiece(assembly: Assembly, options: Options): boolean {
  return assembly.poses.some((pose, cell) =>
    leastPenaltyAt(assembly, options, { cell, pose, firstTurn: options.turnStep }) < CLEAR_TURN
  );
}

/** The cells whose piece would fit about as well turned, or swapped with another. */
export function interchangeableCells(assembly: Assembly, options: Options): Set<number> {
  const { poses } = assembly;
  const { penalties, turnStep } = options;
  const cellOfPiece = new Int32Array(poses.length);
  poses.forEach((pose, cell) => cellOfPiece[pieceOf(pose)] = cell);
  const now = Float64Array.from(poses, (pose, cell) => penaltyAt(assembly, penalties, cell, pose));
  /** What it adds to a cell's penalty to hold the piece of `other`. */
  const rise = (cell: number, other: number, firstTurn = 0): number =>
    leastPenaltyAt(assembly, options, { cell, pose: poses[other], firstTurn }) - now[cell];

  const cells = new Set<number>();
  for (let cell = 0; cell < poses.length; cell++) {
    if (pieceOf(poses[cell]) === penalties.blank) continue;
    for (let direction = 0; direction < 4; direction++) {
      const side = sideBeside(assembly, cell, direction);
      for (let n = 0; side !== NONE && n < RIVALS && !cells.has(cell); n++) {
        const entry = side * SHORTLIST + n;
        const rival = penalties.partners[entry];
        if (rival === NONE || rival === sideFacing(poses[cell], direction)) continue;
        // A rival that loses clearly on this one seam is not worth scoring on the others.
        if (penalties.ofEntry(entry, 0) > now[cell] + CLOSE_CALL) break;
        const other = cellOfPiece[pieceOf(rival)];
        const change = other === cell
          ? rise(cell, cell, turnStep)
          : rise(cell, other) + rise(other, cell);
        if (change < CLOSE_CALL) cells.add(cell).add(other);
      }
    }
  }
  return cells;
}

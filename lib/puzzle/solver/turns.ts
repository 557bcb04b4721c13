// Whether the pieces were turned. If not, a side has fewer rivals, and the result is surely upright.

import { type Placement, visitSeams } from "./assemble/assembly.ts";
import type { Trial } from "./score/choose_model.ts";
import type { SeamScorer } from "./score/seam_scorer.ts";
import { opposite, pieceOf, sideFacing, turnedPose, type TurnStep } from "./sides.ts";

/** A turn that lowers the cost of a piece's seams by this much is no accident. */
const CLEAR_TURN_GAIN = 25;

/** Whether the good matches of a trial need no turn: nearer to all of them than chance would give. */
export function looksUnturned({ unturned }: Trial, turnStep: TurnStep): boolean {
  const byChance = turnStep / 4;
  return unturned > (1 + byChance) / 2;
}

/** Whether some piece would clearly fit its cell better with a turn. A sample can miss a few such. */
export function hasTurnedPiece(
  placement: Placement,
  { scorer, turnStep, blank }: { scorer: SeamScorer; turnStep: TurnStep; blank: number },
): boolean {
  const { poses } = placement;
  /** The cost of each cell's seams, by 4 * cell + the turns that its piece alone is given. */
  const costs = new Float64Array(4 * poses.length);
  function addCosts(cell: number, direction: number, next: number): void {
    const facing = sideFacing(poses[next], opposite(direction));
    for (let turns = 0; turns < 4; turns += turnStep) {
      const side = sideFacing(turnedPose(poses[cell], turns), direction);
      costs[4 * cell + turns] += scorer.cost(side, facing);
    }
  }
  visitSeams(placement, (cell, direction, next) => {
    if (pieceOf(poses[cell]) === blank || pieceOf(poses[next]) === blank) return;
    addCosts(cell, direction, next);
    addCosts(next, opposite(direction), cell);
  });
  return costs.some((cost, i) => i % turnStep === 0 && cost < costs[i & ~3] - CLEAR_TURN_GAIN);
}

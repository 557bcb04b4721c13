// Assembles the pieces, with turns allowed or not. Without turns a side has fewer rivals and the
// result is surely upright, so that is tried first wherever the pieces may be unturned.

import type { Grid } from "../../board.ts";
import { type Assembly, visitSeams } from "./assembly.ts";
import { search } from "./search.ts";
import { findShape } from "./shape.ts";
import { hasTurnedPiece } from "./swaps.ts";
import type { Pieces } from "../pieces.ts";
import type { ChosenModel } from "../score/choose_model.ts";
import { Penalties } from "../score/penalties.ts";
import { shortlistsOf } from "../score/shortlists.ts";
import { SketchIndex } from "../score/sketch_index.ts";
import { cellOf, NO_TURNS, opposite, pieceOf, sideFacing, type TurnStep } from "../sides.ts";

/** The share of the progress that scoring takes. The search has the rest. */
const SCORING = 0.5;
/** With a lower `unturned` in the sample, the pieces were turned. */
const MAYBE_UNTURNED = 0.15;
/** With a higher one, turns are tried only if some piece clearly needs one. */
const SURELY_UNTURNED = 0.7;
/** Turns are more ways to fit noise, so a result that uses them is charged this much cost. */
const COST_OF_TURNS = 20;
/** It is charged this too, for each seam between pieces with different turns. */
const COST_A_TURNED_SEAM = 3;

/** What to assemble. Without a `grid`, the shape is found. */
export interface Task {
  readonly pieces: Pieces;
  readonly model: ChosenModel;
  readonly grid: Grid | undefined;
  readonly onProgress: (share: number) => void;
}

/** An assembly, with the penalties and the turns that it was made by. */
export interface Assembled {
  readonly assembly: Assembly;
  readonly penalties: Penalties;
  readonly turnStep: TurnStep;
}

/** Assembles the pieces with these turns allowed. */
export function assemble({ pieces, model, grid, onProgress }: Task, turnStep: TurnStep): Assembled {
  const { blank } = pieces;
  const { scorer, sketches } = model;
  const index = new SketchIndex(sketches, { turnStep, blank });
  const shortlists = shortlistsOf({ scorer, index }, (share) => onProgress(SCORING * share));
  const hasLoops = !grid || Math.min(grid.rows, grid.columns) > 1;
  const penalties = new Penalties(scorer, shortlists, { blank, hasLoops });
  const start = grid ? undefined : findShape({ ...pieces.tiles.layout, penalties, turnStep });
  const { rows, columns } = grid ?? start!;
  const assembly = search({ rows, columns, penalties, turnStep }, {
    start,
    onProgress: (share) => onProgress(SCORING + (1 - SCORING) * share),
  });
  return { assembly, penalties, turnStep };
}

/** The cost of a result's seams. Unlike penalties, this can be compared between results. */
function seamCost({ assembly, penalties }: Assembled): number {
  const { poses } = assembly;
  let sum = 0;
  visitSeams(assembly, (cell, direction, next) => {
    if ([cell, next].some((each) => pieceOf(poses[each]) === penalties.blank)) return;
    const side = sideFacing(poses[cell], direction);
    sum += penalties.scorer.cost(side, sideFacing(poses[next], opposite(direction)));
    if (cellOf(poses[cell]).turns !== cellOf(poses[next]).turns) sum += COST_A_TURNED_SEAM;
  });
  return sum;
}

/** Assembles the pieces with no turns, or with those of `turnStep` if they need them. */
export function assembleFindingTurns(task: Task, turnStep: TurnStep): Assembled {
  const { unturned } = task.model;
  if (unturned < MAYBE_UNTURNED) return assemble(task, turnStep);
  const without = assemble(task, NO_TURNS);
  // A sample can miss a few turned pieces among many that are not.
  if (unturned > SURELY_UNTURNED && !hasTurnedPiece(without.assembly, { ...without, turnStep })) {
    return without;
  }
  const withTurns = assemble(task, turnStep);
  return seamCost(withTurns) + COST_OF_TURNS < seamCost(without) ? withTurns : without;
}

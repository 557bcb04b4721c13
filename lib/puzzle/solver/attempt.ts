// An attempt assembles the pieces, with turns allowed or not. Without turns a side has fewer rivals
// and the result is surely upright, so that is tried first wherever the pieces may be unturned.

import type { Grid } from "../board.ts";
import { type Assembly, visitSeams } from "./assemble/assembly.ts";
import { search } from "./assemble/search.ts";
import { findShape } from "./assemble/shape.ts";
import { hasTurnedPiece } from "./assemble/swaps.ts";
import type { Pieces } from "./pieces.ts";
import type { Trial } from "./score/choose_model.ts";
import { Penalties } from "./score/penalties.ts";
import { shortlistsOf } from "./score/shortlists.ts";
import { SketchIndex } from "./score/sketch_index.ts";
import { cellOf, NO_TURNS, opposite, pieceOf, sideFacing, type TurnStep } from "./sides.ts";

/** The share of the progress that scoring takes. The search has the rest. */
const SCORING = 0.5;
/** A trial whose matches are less unturned than the first was turned, and more than the second was not. */
const MAYBE_UNTURNED = 0.15;
const SURELY_UNTURNED = 0.7;
/** Turns are more ways to fit noise, so they must lower the cost by this, and this a turned seam. */
const COST_OF_TURNS = 20;
const COST_A_TURNED_SEAM = 3;

/** What to attempt. Without a `grid`, the shape is found. */
export interface Task {
  readonly pieces: Pieces;
  readonly trial: Trial;
  readonly grid: Grid | undefined;
  readonly onProgress: (share: number) => void;
}

/** One run of the solver, with the turns that it allowed. */
export interface Attempt {
  readonly assembly: Assembly;
  readonly penalties: Penalties;
  readonly turnStep: TurnStep;
}

/** Assembles the pieces with these turns allowed. */
export function attempt({ pieces, trial, grid, onProgress }: Task, turnStep: TurnStep): Attempt {
  const { blank } = pieces;
  const { scorer, sketches } = trial;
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

/** The cost of an attempt's seams. Unlike penalties, this can be compared between attempts. */
function seamCost({ assembly, penalties }: Attempt): number {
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
export function attemptFindingTurns(task: Task, turnStep: TurnStep): Attempt {
  const { unturned } = task.trial;
  if (unturned < MAYBE_UNTURNED) return attempt(task, turnStep);
  const without = attempt(task, NO_TURNS);
  // A sample can miss a few turned pieces among many that are not.
  if (unturned > SURELY_UNTURNED && !hasTurnedPiece(without.assembly, { ...without, turnStep })) {
    return without;
  }
  const withTurns = attempt(task, turnStep);
  return seamCost(withTurns) + COST_OF_TURNS < seamCost(without) ? withTurns : without;
}

// How far a result can be trusted. Cells are joined into groups, the surest joins first, for as
// long as all the seams between two groups together are likelier right than wrong. Seams inside a
// group count as right, and the others only by their own chance.

import { plural } from "../../text.ts";
import { type Placement, visitSeams } from "./assemble/assembly.ts";
import type { Penalties } from "./score/penalties.ts";
import { opposite, sideFacing } from "./sides.ts";

/** What the solver thinks of its own result. */
export interface Confidence {
  /** The share of neighbouring pairs that it expects to be right, from 0 to 1. */
  readonly confidence: number;
  /** Whether it is sure, which it means to be only when at least 98% of them are. */
  readonly sure: boolean;
  /** The index of each cell whose piece may be wrong. */
  readonly doubtful: readonly number[];
}

export function confidenceOf(placement: Placement, penalties: Penalties): Confidence {
  const { poses } = placement;
  const doubtful = new Set<number>();
  let sum = 0, n = 0;
  visitSeams(placement, (cell, direction, next) => {
    const p = penalties.of(
      sideFacing(poses[cell], direction),
      sideFacing(poses[next], opposite(direction)),
      1,
    );
    sum += Math.min(1, Math.exp(-p));
    n++;
    if (p > 1) doubtful.add(cell);
  });
  return { confidence: sum / n, sure: sum / n > 0.98, doubtful: [...doubtful] };
}

/** A confidence in words. */
export function describeConfidence({ confidence, sure, doubtful }: Confidence): string {
  const percent = `${Math.floor(100 * confidence)}%`;
  const doubts = doubtful.length === 0
    ? "no doubtful cell"
    : plural(doubtful.length, "doubtful cell");
  if (sure) return `Sure of the result: confidence ${percent}, ${doubts}.`;
  const verdict = confidence < 0.6 ? "The result is probably wrong" : "Not sure of the result";
  return `${verdict}: confidence ${percent}, ${doubts}.`;
}

// A walk in words: a short reason for every move, and a sentence for the ending.

import { formatCount, plural } from "../../text.ts";
import { checkMap, type CityMap, type Position } from "../map/map.ts";
import { type Direction, DIRECTIONS } from "../walk/robot.ts";
import { observe, type Pose, type Step } from "../walk/step.ts";
import { type Ending, findEnding } from "../walk/walk.ts";

/** One move and why he made it. */
export interface ExplainedMove {
  /** Which move it is, counted from 1. */
  readonly number: number;
  /** Where he went. */
  readonly direction: Direction;
  /** The robot before the move. */
  readonly before: Pose;
  /** The robot after it, and after any teleport. */
  readonly after: Pose;
  /** Why he went that way, and what the cell that he entered did. */
  readonly reason: string;
}

/** The directions in the order that he tries them. */
export function prioritiesOf({ inverted }: Pose): readonly Direction[] {
  return inverted ? DIRECTIONS.toReversed() : DIRECTIONS;
}

/** Whether a tile is `S`, `E`, `N` or `W`. */
export function isArrow(tile: string): boolean {
  return tile === "S" || tile === "E" || tile === "N" || tile === "W";
}

export function describePosition({ row, column }: Position): string {
  return `row ${row}, column ${column}`;
}

function cause({ number, before, from, blockedBy, direction }: Step): string {
  if (blockedBy) {
    const reversed = before.inverted ? ", priorities reversed" : "";
    return `blocked by ${blockedBy}${reversed}: ${direction.toLowerCase()} is the first free`;
  }
  if (number === 1) return "starts heading south";
  return isArrow(from) ? `follows the ${from}` : "straight on";
}

function effect({ entered, broke, after }: Step): string | undefined {
  if (isArrow(entered)) return `${entered} turns him ${after.heading.toLowerCase()}`;
  switch (entered) {
    case "X":
      return broke ? "breaks the X" : "the X there is already broken";
    case "I":
      return `I ${after.inverted ? "reverses" : "restores"} the priorities`;
    case "B":
      return `B switches breaker mode ${after.breaker ? "on" : "off"}`;
    case "T":
      return `T puts him on ${describePosition(after)}`;
    case "$":
      return "reaches the booth";
  }
}

/** Why he moved as he did, and what came of it: "straight on; breaks the X". */
export function reasonFor(step: Step): string {
  const result = effect(step);
  return result ? `${cause(step)}; ${result}` : cause(step);
}

/** How the walk ends, and for a loop the proof. `last` is the robot after the last move. */
export function describeEnding({ outcome, length, cycle }: Ending, last: Pose): string {
  const place = describePosition(last);
  if (outcome === "booth") return `He reaches the booth after ${plural(length, "move")}.`;
  if (!cycle) return `He is stuck on ${place}, with obstacles on all four sides.`;
  const earlier = cycle.start === 0 ? "at the start" : `after move ${formatCount(cycle.start)}`;
  const round = cycle.length === 1
    ? "that move repeats"
    : `moves ${formatCount(cycle.start + 1)} to ${formatCount(length)} repeat`;
  return `After move ${formatCount(length)} he is exactly as he was ${earlier}: on ${place}, ` +
    `heading ${last.heading.toLowerCase()}, breaker mode ${last.breaker ? "on" : "off"}, ` +
    `priorities ${last.inverted ? "reversed" : "normal"}, with no X broken in between. ` +
    `So ${round} for ever.`;
}

/**
 * Gives each move with its reason, one at a time. A loop is followed to the end of its first round.
 *
 * @example
 * ```ts
 * import { blunder } from "@gridgames/gridgames";
 * import assert from "node:assert/strict";
 *
 * const [first] = blunder.explain(blunder.parseMap("#####\n#@ $#\n#####"));
 * assert.equal(first.reason, "blocked by #: east is the first free");
 * ```
 */
export function explain(map: CityMap): IterableIterator<ExplainedMove> {
  const { robot, ending } = findEnding(checkMap(map));
  function* moves(): Generator<ExplainedMove> {
    for (const step of observe(robot, { map, last: ending.length })) {
      const { number, direction, before, after } = step;
      yield { number, direction, before, after, reason: reasonFor(step) };
    }
  }
  return moves();
}

import { InputError } from "../input_error.ts";
import { formatCount, quote } from "../text.ts";
import { LIMITS } from "./limits.ts";

/** The steps that a route is made of. `.` stays. */
export const STEPS: readonly Step[] = [".", "N", "E", "S", "W"];

/** One turn's move: a cell north, east, south or west, or `.` to stay. */
export type Step = "." | "N" | "E" | "S" | "W";

/** A move as `[dx, dy]`, x growing east and y south. */
export type Offset = readonly [dx: number, dy: number];

/** Where each step leads. */
export const STEP_OFFSETS: Readonly<Record<Step, Offset>> = {
  ".": [0, 0],
  N: [0, -1],
  E: [1, 0],
  S: [0, 1],
  W: [-1, 0],
};

const MEND = 'Use N, E, S, W or ".", each with an optional count after it, as in "S4 E4".';

/**
 * Reads a route as its steps, one a turn.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * assert.deepEqual(survivor.parseRoute("S2 e."), ["S", "S", "E", "."]);
 * ```
 */
export function parseRoute(text: string): Step[] {
  if (typeof text !== "string") throw new InputError(`A route must be text. ${MEND}`);
  const steps: Step[] = [];
  // A count ends at a comma, so "E1,000" is refused rather than read as "E1".
  for (const match of text.matchAll(/([NESW.])(?:\s*(\d+))?|[^\s,]/giu)) {
    const [leg, letter, count = "1"] = match;
    const step = STEPS.find((step) => step === letter?.toUpperCase());
    const place = `${quote(leg)} at character ${formatCount(match.index + 1)}`;
    if (!step) throw new InputError(`The route has ${place}. ${MEND}`);
    if (+count === 0) throw new InputError(`The route has ${place}. A count is 1 or more.`);
    if (steps.length + +count > LIMITS.routeSteps) {
      throw new InputError(`A route may have ${formatCount(LIMITS.routeSteps)} steps at most.`);
    }
    for (let i = 0; i < +count; i++) steps.push(step);
  }
  if (steps.length === 0) throw new InputError(`The route is empty. ${MEND}`);
  return steps;
}

/** Writes steps as a route, with repeats counted: `S4 E4`. */
export function formatRoute(steps: readonly Step[]): string {
  const legs = steps.join("").match(/N+|E+|S+|W+|\.+/g) ?? [];
  return legs.map((leg) => leg.length > 1 ? leg[0] + leg.length : leg).join(" ");
}

/** The shortest steps that, repeated, make the same route. */
export function repeatingPart(steps: readonly Step[]): Step[] {
  const text = steps.join("");
  return steps.slice(0, (text + text).indexOf(text, 1));
}

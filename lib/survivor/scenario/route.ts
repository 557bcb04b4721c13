import { InputError } from "../../input_error.ts";
import { formatCount, quote } from "../../text.ts";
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

/** The offset that leads to the same cell of a board, the short way round. */
export function shortestOffset([dx, dy]: Offset, board: { width: number; height: number }): Offset {
  const shortest = (distance: number, side: number): number => {
    const forward = (distance % side + side) % side;
    return 2 * forward > side ? forward - side : forward;
  };
  return [shortest(dx, board.width), shortest(dy, board.height)];
}

const MEND = 'Use N, E, S, W or ".", each with an optional count after it, as in "S4 E4".';

/** A step, taken so many times in a row. */
interface Leg {
  readonly step: Step;
  readonly count: number;
}

function parseLegs(text: string): Leg[] {
  if (typeof text !== "string") throw new InputError(`A route must be text. ${MEND}`);
  const legs: Leg[] = [];
  let length = 0;
  // A count ends at a comma, so "E1,000" is refused rather than read as "E1".
  for (const match of text.matchAll(/([NESW.])(?:\s*(\d+))?|[^\s,]/giu)) {
    const [leg, letter, digits = "1"] = match;
    const count = Number(digits);
    const step = STEPS.find((step) => step === letter?.toUpperCase());
    if (!step || count === 0) {
      const place = `${quote(leg)} at character ${formatCount(match.index + 1)}`;
      throw new InputError(`The route has ${place}. ${step ? "A count is 1 or more." : MEND}`);
    }
    if (/\s/.test(leg) && /[NESW]/i.test(text.charAt(match.index + leg.length))) {
      const place = `character ${formatCount(match.index + leg.length - digits.length + 1)}`;
      throw new InputError(`The count at ${place} could belong to either step. ${MEND}`);
    }
    length += count;
    if (length > LIMITS.routeSteps) {
      throw new InputError(`A route may have ${formatCount(LIMITS.routeSteps)} steps at most.`);
    }
    legs.push({ step, count });
  }
  if (length === 0) throw new InputError(`The route is empty. ${MEND}`);
  return legs;
}

function formatLegs(legs: readonly Leg[]): string {
  const words: string[] = [];
  let run = 0;
  legs.forEach(({ step, count }, i) => {
    run += count;
    if (step === legs[i + 1]?.step) return;
    words.push(run > 1 ? step + run : step);
    run = 0;
  });
  return words.join(" ");
}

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
  return parseLegs(text).map(({ step, count }) => step.repeat(count)).join("").split("") as Step[];
}

/** Writes steps as a route, with repeats counted: `S4 E4`. */
export function formatRoute(steps: readonly Step[]): string {
  if (!Array.isArray(steps) || !steps.every((step) => STEPS.includes(step))) {
    throw new InputError('A route to format must be a list of steps: "N", "E", "S", "W" or ".".');
  }
  return formatLegs(steps.map((step) => ({ step, count: 1 })));
}

/** A route as `formatRoute` would write it, without spelling out its steps on the way. */
export function tidyRoute(text: string): string {
  return formatLegs(parseLegs(text));
}

/** The shortest steps that, repeated, make the same route. */
export function repeatingPart(steps: readonly Step[]): Step[] {
  const text = steps.join("");
  return steps.slice(0, (text + text).indexOf(text, 1));
}

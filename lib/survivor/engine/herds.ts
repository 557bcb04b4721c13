import { parseRoute, repeatingPart, STEP_OFFSETS, STEPS } from "../scenario/route.ts";
import type { Move } from "../scenario/species.ts";
import { type Board, pointOf, POINTS, times } from "./board.ts";

const { add } = POINTS;

/** The ways to move. */
export const GAITS = ["route", "anyOf", "teleport", "programmed"] as const;

/** Animals that move alike: those of every species with the same move, or of one programmed. */
export interface Herd {
  readonly gait: typeof GAITS[number];
  /** As points, the steps of its route, or those that its animals draw or choose from. */
  readonly steps: Int32Array;
  /** For a route, the sum of its steps up to each. */
  readonly shifts: Int32Array;
  readonly species: number[];
}

/** A way of moving, and a `key` that is the same for species that move alike. */
type Movement = Pick<Herd, "gait" | "steps"> & { readonly key?: string };

function movementOf(move: Move | undefined, board: Board & { turns: number }): Movement {
  if (move === "teleport") return { gait: "teleport", steps: new Int32Array(), key: move };
  if (typeof move === "object") {
    const steps = new Int32Array(move.anyOf.map((offset) => pointOf(offset, board)));
    return { gait: "anyOf", steps, key: steps.join() };
  }
  const steps = new Int32Array(STEPS.map((step) => pointOf(STEP_OFFSETS[step], board)));
  if (move === undefined) return { gait: "programmed", steps };
  const route = repeatingPart(parseRoute(move).slice(0, board.turns));
  const points = new Int32Array(route.length).map((_, i) => steps[STEPS.indexOf(route[i])]);
  return { gait: "route", steps: points, key: route.join("") };
}

/** Sorts species into herds by their `moves`. That of a programmed species is `undefined`. */
export function herdsOf(
  moves: readonly (Move | undefined)[],
  board: Board & { turns: number },
): Herd[] {
  const herds = new Map<string | number, Herd>();
  moves.forEach((move, species) => {
    const { gait, steps, key = species } = movementOf(move, board);
    if (!herds.has(key)) {
      let shift = 0;
      const shifts = steps.map((step) => shift = add(shift, step, board.size));
      herds.set(key, { gait, steps, shifts, species: [] });
    }
    herds.get(key)!.species.push(species);
  });
  return [...herds.values()];
}

/** How far a route has shifted its herd, once that has moved in `turn`. */
export function shiftAt({ shifts }: Herd, turn: number, board: Board): number {
  const laps = times(shifts[shifts.length - 1], turn / shifts.length | 0, board);
  return add(laps, shifts[turn % shifts.length], board.size);
}

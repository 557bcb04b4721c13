// A group is the animals that move alike: those of all the species with one move, or those of one
// programmed species. The engine moves a group at a time.

import { parseRoute, repeatingPart, STEP_OFFSETS, STEPS } from "../scenario/route.ts";
import type { Move } from "../scenario/species.ts";
import { type Board, pointOf, POINTS, times } from "./points.ts";

const { add } = POINTS;

/** The kinds of move. */
export const MOVE_KINDS = ["route", "anyOf", "teleport", "programmed"] as const;

/** Animals that move alike. */
export interface Group {
  readonly kind: typeof MOVE_KINDS[number];
  /** As points, the steps of its route, or those that its animals draw or choose from. */
  readonly steps: Int32Array;
  /** For a route, the sum of its steps up to each. */
  readonly shifts: Int32Array;
  readonly species: number[];
}

/** A way of moving, and an `id` that is the same for species that move alike. */
type Movement = Pick<Group, "kind" | "steps"> & { readonly id?: string };

function movementOf(move: Move | undefined, board: Board & { turns: number }): Movement {
  if (move === "teleport") return { kind: "teleport", steps: new Int32Array(), id: move };
  if (typeof move === "object") {
    const steps = new Int32Array(move.anyOf.map((offset) => pointOf(offset, board)));
    return { kind: "anyOf", steps, id: steps.join() };
  }
  const steps = new Int32Array(STEPS.map((step) => pointOf(STEP_OFFSETS[step], board)));
  if (move === undefined) return { kind: "programmed", steps };
  const route = repeatingPart(parseRoute(move).slice(0, board.turns));
  const points = new Int32Array(route.length).map((_, i) => steps[STEPS.indexOf(route[i])]);
  return { kind: "route", steps: points, id: route.join("") };
}

/** Sorts species into groups by their `moves`. That of a programmed species is `undefined`. */
export function groupsOf(
  moves: readonly (Move | undefined)[],
  board: Board & { turns: number },
): Group[] {
  const groups = new Map<string | number, Group>();
  moves.forEach((move, species) => {
    const { kind, steps, id = species } = movementOf(move, board);
    if (!groups.has(id)) {
      let shift = 0;
      const shifts = steps.map((step) => shift = add(shift, step, board.size));
      groups.set(id, { kind, steps, shifts, species: [] });
    }
    groups.get(id)!.species.push(species);
  });
  return [...groups.values()];
}

/** How far a route has shifted its group, once that has moved in `turn`. */
export function shiftAt({ shifts }: Group, turn: number, board: Board): number {
  const laps = times(shifts[shifts.length - 1], Math.floor(turn / shifts.length), board);
  return add(laps, shifts[turn % shifts.length], board.size);
}

// Chooses the animal to follow.

import type { Offset } from "../../../lib/survivor/scenario/route.ts";
import type { Extent, Point } from "../../shared/canvas/camera.ts";
import type { Frame } from "../replay/replay.ts";
import { centreOf } from "./cells.ts";

/** Where to look for an animal. */
export interface Search {
  readonly board: Extent;
  readonly from: Point;
  /** The furthest that it may be, in cells. */
  readonly within?: number;
  /** A step that it must lie ahead of, by more than it lies to the side. */
  readonly toward?: Offset;
}

/** The nearest living animal, if there is one. */
export function nearestAnimal(
  { animals, to, living }: Frame,
  { board, from, within = Infinity, toward }: Search,
): number | undefined {
  let nearest: number | undefined;
  let least = within;
  for (let i = 0; i < living; i++) {
    const { x, y } = centreOf(to[i], board);
    const dx = x - from.x;
    const dy = y - from.y;
    if (toward) {
      const ahead = dx * toward[0] + dy * toward[1];
      const aside = Math.abs(dx * toward[1] - dy * toward[0]);
      if (ahead <= 0 || aside > ahead) continue;
    }
    const distance = Math.hypot(dx, dy);
    if (distance >= least) continue;
    nearest = animals[i];
    least = distance;
  }
  return nearest;
}

/** The living animal of a species that is numbered next after the followed one, or else its first. */
export function nextAnimal(frame: Frame, species: number): number | undefined {
  const own = frame.animals.subarray(0, frame.living)
    .filter((_, i) => frame.species[i] === species)
    .sort();
  return own.find((animal) => animal > (frame.followed?.animal ?? -1)) ?? own.at(0);
}

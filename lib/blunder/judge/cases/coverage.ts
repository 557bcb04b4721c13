// Starting a program is dear and making a map is cheap, so the judge makes many maps for each that
// it runs, and keeps the one that puts the robot in the most situations he has rarely been in.

import { isArrow } from "../../explain/explain.ts";
import { Robot } from "../../walk/robot.ts";
import { observe } from "../../walk/step.ts";
import type { Solved } from "../../walk/walk.ts";

/** Combinations of tiles, modes and directions that a solution might get wrong. */
function situationsOf({ map, ending }: Solved): Set<string> {
  const situations = new Set<string>();
  let stoodOn = "@", lastEvent = "@";
  for (const step of observe(new Robot(map), { map, last: ending.length })) {
    const { before, blockedBy = "", direction, entered, broke } = step;
    const tile = broke ? "broken" : isArrow(entered) ? "arrow" : entered;
    if (tile === " " && stoodOn === " " && !blockedBy) continue;
    const mode = `${+before.breaker}${+before.inverted}`;
    situations.add(`${stoodOn} then ${tile},${blockedBy},${mode}`);
    situations.add(`${before.heading} turns ${direction},${blockedBy},${mode},${step.from}`);
    situations.add(`${direction} into ${entered},${mode}`);
    situations.add(`${lastEvent} before ${tile},${blockedBy},${mode}`);
    stoodOn = tile;
    if (tile !== " " && tile !== "arrow") lastEvent = tile;
  }
  return situations;
}

/** How often each situation has been tried. */
export class Coverage {
  readonly #counts = new Map<string, number>();

  /** The candidate with the most that is new, which then counts as tried. */
  choose(candidates: readonly Solved[]): Solved {
    const counts = this.#counts;
    const rated = candidates.map((solved) => {
      const situations = situationsOf(solved);
      let novelty = 0;
      for (const situation of situations) novelty += 1 / (1 + 3 * (counts.get(situation) ?? 0));
      return { solved, situations, novelty };
    });
    const best = rated.reduce((best, each) => each.novelty > best.novelty ? each : best);
    for (const situation of best.situations) {
      counts.set(situation, (counts.get(situation) ?? 0) + 1);
    }
    return best.solved;
  }
}

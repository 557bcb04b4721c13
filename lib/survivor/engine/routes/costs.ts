// Estimates which method finds a stretch's meetings soonest. Every method gives the very same
// games, so a choice here changes only the time.

import type { World } from "../world.ts";
import { type GapTable, horizonOf, pairsAmong } from "./gap_table.ts";

/** How to find a stretch's meetings: by stepping, or by searching its gaps or the animals. */
export type Method = "step" | "gaps" | "animals";

/** Picks the method for a stretch. */
export type ChooseMethod = (stretch: number) => Method;

// Measured costs, in units of one look-up of the search by gaps.
const STEP = { anAnimal: 2, aGroup: 20 };
const BY_GAPS = { anAnimal: 6, aPairOfGroups: 50, moreAnimals: 8, moreGaps: 2 };
const BY_ANIMALS = { aLookUp: 1.5, aMeeting: 12, mostSlowdown: 5 };
const TABLE = { anEntry: 150, aByte: 0.25 };
/** About how many cells of the tables fit in the processor's caches. */
const CACHED_CELLS = 4_000_000;
/** The search by animals serves all the stretches left, so it may cost this many times the next. */
const ALLOWANCE = 2;

/** After how many games stepping has cost as much as making tables of so many `bytes` would. */
export function gamesWorthTables(
  world: World,
  { turns, bytes }: { turns: number; bytes: number },
): number {
  const entries = pairsAmong(world.groups.length) * horizonOf(world);
  const aGame = STEP.anAnimal * turns * world.animals / 2;
  return (TABLE.anEntry * entries + TABLE.aByte * bytes) / aGame;
}

/** Picks the method that should take least time, for the animals that now live. */
export function cheapestMethod(world: World, { bounds, firstGap }: GapTable): ChooseMethod {
  const { living, animals, log } = world;
  const groups = living.length;
  const stride = bounds.length;
  const allCells = pairsAmong(groups) * world.width * world.height;
  const slowdown = Math.min(BY_ANIMALS.mostSlowdown, 1 + allCells / CACHED_CELLS);
  /** By stretch, what the search by animals costs for two of them. */
  const costOfTwo = Float64Array.from(bounds, (_, stretch) => {
    let toClose = 0;
    for (let i = 0; i < firstGap.length; i += stride) {
      toClose += firstGap[i + stride - 1] - firstGap[i + stretch];
    }
    return BY_ANIMALS.aLookUp * slowdown * (1 + BY_ANIMALS.aMeeting * toClose / allCells);
  });

  return (stretch) => {
    const left = animals - log.length;
    const turns = bounds[stretch + 1] - bounds[stretch];
    const step = (STEP.anAnimal * left + STEP.aGroup * groups) * turns;
    let byGaps = BY_GAPS.anAnimal * left;
    let twos = left * left / 2;
    for (let high = 0, i = stretch; high < groups; high++) {
      twos -= living[high] * living[high] / 2;
      for (let low = 0; low < high && byGaps <= step; low++, i += stride) {
        const seekers = Math.min(living[high], living[low]);
        const gaps = firstGap[i + 1] - firstGap[i];
        if (seekers === 0 || gaps === 0) continue;
        byGaps += (seekers + BY_GAPS.moreAnimals) * (gaps + BY_GAPS.moreGaps) +
          BY_GAPS.aPairOfGroups;
      }
    }
    const allowance = stretch + 2 < stride ? ALLOWANCE : 1;
    if (twos * costOfTwo[stretch] <= allowance * Math.min(step, byGaps)) return "animals";
    return step < byGaps ? "step" : "gaps";
  };
}

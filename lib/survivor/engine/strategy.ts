// Every way of finding meetings gives the very same games, so a choice here changes only the time.

import type { Fights } from "./fights.ts";
import { createForecast, forecastBytes } from "./forecast.ts";
import type { Stepper } from "./stepper.ts";
import {
  createTimetable,
  crossingsOf,
  eventfulTurns,
  horizonOf,
  type Timetable,
} from "./timetable.ts";
import type { World } from "./world.ts";

/** How to play a stretch of turns: by the stepper, or by one of the forecast's two searches. */
type Way = "step" | "scan" | "pairs";

/** Picks the way to play a stretch. */
export type Chooser = (stretch: number) => Way;

// Measured costs, in units of one look-up of a scan.
const STEP_COST = 2;
const STEP_COST_A_HERD = 20;
const SCAN_COST_A_CROSSING = 50;
const SCAN_COST_AN_ANIMAL = 6;
const PAIR_COST = 1.5;
const CACHED_CELLS = 4_000_000;
const BOOKING_COST = 12;
const TIMETABLE_COST_AN_ENTRY = 150;
/** Pairs settle all the stretches that are left, so they may cost this much more than the next. */
const PAIRS_ALLOWANCE = 2;

const MOST_FORECAST_BYTES = 96 * 2 ** 20;

/** The chooser that picks what should take least time. */
function cheapest(world: World, { bounds, firstGap }: Timetable): Chooser {
  const { living, animals, log } = world, herds = living.length, stride = bounds.length;
  const crossings = crossingsOf(world), allCells = crossings * world.width * world.height;
  // A pair is looked up at random, so it is slower once the tables outgrow the processor's caches.
  const lookUpCost = PAIR_COST * Math.min(5, 1 + allCells / CACHED_CELLS);
  const pairCosts = Float64Array.from(bounds, (_, stretch) => {
    let toClose = 0;
    for (let i = 0; i < firstGap.length; i += stride) {
      toClose += firstGap[i + stride - 1] - firstGap[i + stretch];
    }
    return lookUpCost * (1 + BOOKING_COST * toClose / allCells);
  });

  return (stretch) => {
    const left = animals - log.length, turns = bounds[stretch + 1] - bounds[stretch];
    const step = (STEP_COST * left + STEP_COST_A_HERD * herds) * turns;
    let scan = SCAN_COST_AN_ANIMAL * left, pairs = left * left;
    for (let near = 0, i = stretch; near < herds; near++) {
      pairs -= living[near] * living[near];
      for (let far = 0; far < near && scan <= step; far++, i += stride) {
        const seekers = Math.min(living[near], living[far]), gaps = firstGap[i + 1] - firstGap[i];
        if (seekers > 0 && gaps > 0) scan += (seekers + 8) * (gaps + 2) + SCAN_COST_A_CROSSING;
      }
    }
    const allowance = stretch + 2 < stride ? PAIRS_ALLOWANCE : 1;
    if (pairs / 2 * pairCosts[stretch] <= allowance * Math.min(step, scan)) return "pairs";
    return step < scan ? "step" : "scan";
  };
}

/** The parts of an engine that a strategy drives. */
interface Parts {
  readonly fights: Fights;
  readonly stepper: Stepper;
  /** Overrules the choice of ways, so that tests can show them to agree. */
  readonly choose?: Chooser;
}

/** Plays a dealt game up to the timetable's horizon, and leaves the stepper ready to go on. */
function byTimetable(world: World, { fights, stepper, choose }: Parts): () => void {
  const timetable = createTimetable(world), { bounds, horizon } = timetable;
  const forecast = createForecast(world, { fights, timetable });
  const wayFor = choose ?? cheapest(world, timetable), end = eventfulTurns(world);
  return () => {
    let stepped = 0;
    function step(from: number, to: number): void {
      if (from > stepped) stepper.catchUp(from);
      stepper.play(from, stepped = to);
    }
    step(0, 1);
    for (let stretch = 0; stretch + 1 < bounds.length; stretch++) {
      const way = wayFor(stretch);
      if (way === "step") step(bounds[stretch], bounds[stretch + 1]);
      else forecast[way](stretch);
      if (way === "pairs") break;
    }
    forecast.forget();
    if (horizon < end) step(horizon, end);
  };
}

/** Makes the function that plays a dealt game, without programmed species, to its end. */
export function createStrategy(world: World, parts: Parts): () => void {
  const { stepper, choose } = parts;
  if (world.herds.some(({ gait }) => gait !== "route")) return () => stepper.play(0, world.turns);
  const end = eventfulTurns(world), bytes = forecastBytes(world);
  if (end === 1 || bytes > MOST_FORECAST_BYTES) return () => stepper.play(0, end);

  // A timetable is made only once stepping has cost as much, so a few games never pay for one.
  let toSpend = choose
    ? 0
    : TIMETABLE_COST_AN_ENTRY * crossingsOf(world) * horizonOf(world) + bytes / 4;
  let play: (() => void) | undefined;
  return () => {
    toSpend -= STEP_COST * world.animals * end / 2;
    if (toSpend > 0) stepper.play(0, end);
    else (play ??= byTimetable(world, parts))();
  };
}

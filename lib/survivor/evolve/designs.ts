// The wolves that the search tries: a first field that covers the simple ideas, then variations.

import { pick, type Prng, randomBelow } from "../../random.ts";
import { formatRoute, parseRoute, repeatingPart, type Step, STEPS } from "../scenario/route.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { ATTACKS, type Species, type Weights } from "../scenario/species.ts";

/** A wolf's route and attack. */
export type Design = Pick<Species, "attack"> & { readonly move: string };

const LONGEST_ROUTE = 256;
/** What `STEPS` become when a route is turned or mirrored. */
const COMPASSES = [".ESWN", ".SWNE", ".WNES", ".NWSE", ".SENW", ".ENWS", ".WSEN"];
/** Weights are tenths: finer ones differ by less than any affordable number of games can show. */
const WEIGHT_UNITS = 10;

/** A route cut down to the part that repeats, so that equal routes are written alike. */
function routeOf(steps: readonly Step[]): string {
  return formatRoute(repeatingPart(steps));
}

/** Every route of up to `length` steps, the shorter first. */
function shortRoutes(length: number): string[] {
  const routes: Step[][] = [[]];
  for (const route of routes) {
    if (route.length < length) routes.push(...STEPS.map((step) => [...route, step]));
  }
  return routes.slice(1).map(routeOf);
}

/** The routes of a scenario's species. A wolf that keeps step with one never meets it. */
function rivalRoutes({ species }: Scenario): string[] {
  return species.flatMap(({ move }) =>
    typeof move === "string" && move !== "teleport" ? [routeOf(parseRoute(move))] : []
  );
}

/** The first field, the likeliest first: rivals' routes and short ones, with each pure attack. */
export function firstDesigns(scenario: Scenario): Design[] {
  const routes = new Set([".", ...rivalRoutes(scenario), ...shortRoutes(4)]);
  return [...routes].flatMap((move) =>
    ATTACKS.map((attack) => ({ move, attack: { [attack]: 1 } }))
  );
}

function varyRoute(prng: Prng, route: string): string {
  let steps = parseRoute(route);
  // A change to one lap of several keeps the wolf nearly in step with what it was avoiding.
  const laps = pick(prng, [1, 1, 1, 2, 2, 3, 4, 8]);
  if (steps.length * laps <= LONGEST_ROUTE) steps = Array(laps).fill(steps).flat();
  const at = (): number => randomBelow(prng, steps.length);
  const edits = [
    () => steps.with(at(), pick(prng, STEPS)),
    () => steps.with(at(), pick(prng, STEPS)).with(at(), pick(prng, STEPS)),
    () => steps.toSpliced(at(), 0, pick(prng, STEPS)),
    () => steps.toSpliced(at(), 0, pick(prng, STEPS), pick(prng, STEPS)),
    () => steps.toSpliced(at(), 1),
    (compass = pick(prng, COMPASSES)) => steps.map((step) => compass[STEPS.indexOf(step)] as Step),
    (i = at()) => [...steps.slice(i), ...steps.slice(0, i)],
    (i = at(), j = (i + 1) % steps.length) => steps.with(i, steps[j]).with(j, steps[i]),
    (i = at(), j = at()) => steps.with(i, steps[j]).with(j, steps[i]),
  ];
  const varied = pick(prng, edits)();
  return varied.length > 0 && varied.length <= LONGEST_ROUTE ? routeOf(varied) : route;
}

function varyAttack(prng: Prng, weights: Weights): Weights {
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  const units = ATTACKS.map((attack) => (weights[attack] ?? 0) * WEIGHT_UNITS / total);
  const from = pick(prng, [0, 1, 2].filter((i) => units[i] > 0));
  const moved = 1 + randomBelow(prng, units[from]);
  units[from] -= moved;
  units[(from + 1 + randomBelow(prng, 2)) % 3] += moved;
  const divisor = [10, 5, 2, 1].find((each) => units.every((unit) => unit % each === 0))!;
  return Object.fromEntries(
    ATTACKS.flatMap((attack, i) => units[i] > 0 ? [[attack, units[i] / divisor]] : []),
  );
}

/** A design with a small change, more often to its route than to its attack. */
export function vary(prng: Prng, { move, attack }: Design): Design {
  if (prng() < 0.2) return { move, attack: varyAttack(prng, attack) };
  return { move: varyRoute(prng, move), attack };
}

// The judge's maps, simplest first. Its own maps carry the promise that a mistake is caught
// whatever the seed; the seed's maps look for the mistakes that nobody thought of.

import { type Prng, randomBelow, seededPrng } from "../../../random.ts";
import { bordered } from "../../map/edit.ts";
import { GALLERY } from "../../map/gallery.ts";
import { buildMap } from "../../map/generate.ts";
import type { Solved } from "../../walk/walk.ts";
import { CORNER_CASES } from "./corner_cases.ts";
import { Coverage } from "./coverage.ts";
import { EXTREME_MAPS, LARGE_MAPS, type NamedMap } from "./large_maps.ts";
import { solveIfLegal } from "./legal.ts";
import { lengthenWalk } from "./lengthen.ts";

/** A map to try. Cases are made once, when their turn comes, and must be made in order. */
export interface Case {
  readonly name: string;
  make(): Solved;
}

export interface CaseOptions {
  readonly seed: number;
  /** How many maps, not counting the extreme ones. */
  readonly cases?: number;
  /** Whether to end with walks of millions of moves. */
  readonly extreme?: boolean;
}

export const DEFAULT_CASES = 150;

/** Random and searched maps stay this short, so that a slow solution gets through them quickly. */
const LONGEST_WALK = 3000;
/** One map in so many loops. More would hide mistakes, since LOOP shows no move. */
const LOOP_EVERY = 7;
const RANDOM_CANDIDATES = 10;
const SEARCHED_CANDIDATES = 2;
const SEARCH_TRIES = 700;

const SMALL_MAPS: readonly NamedMap[] = [
  ...GALLERY.map(({ title, map }) => ({ name: `the rule "${title}"`, make: () => map })),
  ...Object.entries(CORNER_CASES).map(([name, rows]) => ({ name, make: () => bordered(rows) })),
];

/** How many cases, at the start of a run, are maps of a few cells. */
export const SMALL_CASES: number = SMALL_MAPS.length;

/** How many cases are the judge's own maps, which are the same for every seed. */
export const OWN_CASES: number = SMALL_MAPS.length + LARGE_MAPS.length;

function madeOnce({ name, make }: Case): Case {
  let solved: Solved | undefined;
  return { name, make: () => solved ??= make() };
}

function own({ name, make }: NamedMap): Case {
  return { name, make: () => solveIfLegal(make())! };
}

function randomMap(prng: Prng, { number, side }: { number: number; side: number }): Solved {
  const outcome = number % LOOP_EVERY === 0 ? "loop" : "booth";
  const length = (): number => 6 + randomBelow(prng, side - 5);
  for (;;) {
    const map = buildMap(prng, { rows: length(), columns: length(), outcome });
    const solved = solveIfLegal(map, LONGEST_WALK);
    if (solved) return solved;
  }
}

/** `count` of the seed's maps: random ones that grow in size, and then searched ones. */
function seeded(seed: number, count: number): Case[] {
  const prng = seededPrng(seed);
  const coverage = new Coverage();
  const half = Math.ceil(count / 2);
  const bestOf = (length: number, make: () => Solved): Solved =>
    coverage.choose(Array.from({ length }, make));

  const random = (number: number): Case => {
    const side = 8 + Math.floor(16 * (number / half) ** 2);
    return {
      name: "a random map",
      make: () => bestOf(RANDOM_CANDIDATES, () => randomMap(prng, { number, side })),
    };
  };
  const searched = (number: number): Case => {
    const side = 8 + Math.floor(7 * number / half);
    const search = { prng, tries: SEARCH_TRIES, longest: LONGEST_WALK };
    return {
      name: "a map searched for a tangled walk",
      make: () =>
        bestOf(SEARCHED_CANDIDATES, () => lengthenWalk(randomMap(prng, { number, side }), search)),
    };
  };
  return Array.from({ length: count }, (_, i) => i < half ? random(i + 1) : searched(i + 1 - half));
}

/** The cases of a run. When there are few, the judge's own maps take the places. */
export function planCases({ seed, cases = DEFAULT_CASES, extreme = false }: CaseOptions): Case[] {
  const small = SMALL_MAPS.slice(0, cases);
  return [
    ...small.map(own),
    ...seeded(seed, Math.max(0, cases - OWN_CASES)),
    ...LARGE_MAPS.slice(0, cases - small.length).map(own),
    ...extreme ? EXTREME_MAPS.map(own) : [],
  ].map(madeOnce);
}

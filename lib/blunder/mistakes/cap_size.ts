// Finds the size of a cap by bisection. Moving the booth along a long walk gives a map for nearly
// every count, and the program is tried on counts between those that it allowed and refused.

import { formatCount } from "../../text.ts";
import { sweepMap } from "../judge/cases/large_maps.ts";
import { lapsMap } from "../judge/cases/laps.ts";
import { solveIfLegal } from "../judge/cases/legal.ts";
import { emptyMap, withMoved } from "../map/edit.ts";
import { indexOf } from "../map/map.ts";
import type { Solved } from "../walk/walk.ts";
import type { CapRange, Hypothesis } from "./hypothesis.ts";
import { Simulation } from "./simulate.ts";

/** A map with its booth on `index`, which brings the count to about `peak`. */
interface Stop {
  readonly solved: Solved;
  readonly index: number;
  readonly peak: number;
}

const SIDES = Array.from({ length: 91 }, (_, i) => 10 + i);

/** Walks over which the moves, the visits, the moves for each cell and the sides grow slowly. */
function longWalks(): Solved[] {
  return [
    sweepMap({ rows: 100, columns: 100 }, " "),
    lapsMap({ columns: 13, bands: 6, curls: false }),
    lapsMap({ columns: 33, bands: 4, curls: false }),
    lapsMap({ columns: 89, bands: 1, curls: false }),
    ...SIDES.flatMap((side) => [{ rows: side, columns: 4 }, { rows: 4, columns: side }]).map(
      emptyMap,
    ),
  ].map((map) => solveIfLegal(map)!);
}

/** The cells where a booth would end the program's walk, with the count by then. */
function stopsOn(solved: Solved, { variation }: Hypothesis): Stop[] {
  const stops = new Map<number, Stop>();
  new Simulation(solved, variation, ({ stride, peak }) => {
    const index = indexOf(solved.map, stride.to);
    if (!stops.has(index) && !"#X@T".includes(solved.map.tiles[index])) {
      stops.set(index, { solved, index, peak });
    }
  });
  return [...stops.values()];
}

/** Chooses maps that narrow down the size of one hypothesis's cap. */
export class CapSearch {
  readonly #hypothesis: Hypothesis;
  readonly #stops: Stop[];

  /** `failed` are maps on which the program gave up. */
  constructor(hypothesis: Hypothesis, failed: readonly Solved[]) {
    this.#hypothesis = hypothesis;
    this.#stops = [...failed, ...longWalks()].flatMap((solved) => stopsOn(solved, hypothesis))
      .sort((one, other) => one.peak - other.peak);
  }

  /** Two maps that part the counts still in doubt in three, or fewer as the doubt ends. */
  next(): Solved[] {
    const { allowed, refused } = this.#hypothesis.capRange;
    const inDoubt = this.#stops.filter(({ peak }) => peak > allowed && peak < refused);
    const byPeak = [...Map.groupBy(inDoubt, ({ peak }) => peak).values()];
    const chosen = new Set([1, 2].map((third) => byPeak[Math.floor(third * byPeak.length / 3)]));
    return [...chosen].flatMap((stops) => {
      if (!stops) return [];
      const [{ solved, index }] = stops;
      this.#stops.splice(this.#stops.indexOf(stops[0]), 1);
      return solveIfLegal(withMoved(solved.map, index, "$")) ?? [];
    });
  }
}

/** The number with the fewest digits from `least` to `most`. */
function roundest(least: number, most: number): number {
  for (let digits = 1;; digits++) {
    const round = Number(((least + most) / 2).toPrecision(digits));
    if (round >= least && round <= most) return round;
  }
}

/** A cap's size in words: "10", "about 1,000", or "some number from 20 to 50 of". */
export function describeSize({ allowed, refused }: CapRange): string {
  const spell = (size: number): string =>
    size < 100 ? String(+size.toPrecision(2)) : formatCount(Math.round(size));
  if (refused > 1.1 * allowed + 1) return `${spell(allowed)} to ${spell(refused)}`;
  // Programs differ by a few in where they start to count, so 999 and 1,001 mean 1,000.
  const slack = allowed / 70;
  const size = roundest(
    allowed - slack,
    Math.max(allowed, refused - (Number.isInteger(refused) ? 1 : 0)) + slack,
  );
  return size === allowed && refused === allowed + 1 ? spell(size) : `about ${spell(size)}`;
}

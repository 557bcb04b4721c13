// Finds the size of a cap by bisection. Moving the booth along a long walk gives a map for nearly
// every count, and the program is tried on counts between those that it allowed and refused.

import { formatCount } from "../../text.ts";
import { lapsMap } from "../judge/cases/laps.ts";
import { sweepMap } from "../judge/cases/large_maps.ts";
import { solveIfLegal } from "../judge/cases/legal.ts";
import { emptyMap, withMoved } from "../map/edit.ts";
import { indexOf } from "../map/map.ts";
import type { Solved } from "../walk/walk.ts";
import type { CapRange, Hypothesis } from "./hypothesis.ts";
import type { Variation } from "./mistake.ts";
import { Simulation } from "./simulate.ts";

/** A map with its booth moved to the tile `index`, which brings the count to about `peak`. */
interface Stop {
  readonly solved: Solved;
  readonly index: number;
  readonly peak: number;
}

const SIDES = Array.from({ length: 91 }, (_, i) => 10 + i);

/** Walks over which the moves, the visits to a cell, and the sides of the map grow slowly. */
function gradedWalks(): Solved[] {
  const strips = SIDES.flatMap((side) => [{ rows: side, columns: 4 }, { rows: 4, columns: side }]);
  return [
    sweepMap({ rows: 100, columns: 100 }, " "),
    lapsMap({ columns: 7, bands: 12, curls: false }),
    lapsMap({ columns: 13, bands: 6, curls: false }),
    lapsMap({ columns: 89, bands: 1, curls: false }),
    ...strips.map(emptyMap),
  ].map((map) => solveIfLegal(map)!);
}

/** The cells where a booth would end the program's walk, with the count by then. */
function stopsOn(solved: Solved, variation: Variation): Stop[] {
  const stops = new Map<number, Stop>();
  new Simulation(solved, variation, ({ robot, entry, peak }) => {
    if (stops.has(entry.cell)) return;
    const index = indexOf(solved.map, robot.positionOf(entry.cell));
    stops.set(entry.cell, { solved, index, peak });
  });
  return [...stops.values()].filter(({ index }) => !"#X@T".includes(solved.map.tiles[index]));
}

/** Chooses maps that narrow down the size of one hypothesis's cap. */
export class CapSearch {
  readonly #hypothesis: Hypothesis;
  /** One stop for each count that has not been tried, in rising order. */
  readonly #stops: Set<Stop>;
  #isFirst = true;

  /** `failed` are maps on which the program gave up. */
  constructor(hypothesis: Hypothesis, failed: readonly Solved[]) {
    const all = [...gradedWalks(), ...failed].flatMap((each) =>
      stopsOn(each, hypothesis.variation)
    );
    const firsts = Map.groupBy(all, ({ peak }) => peak).values().map(([first]) => first).toArray();
    this.#hypothesis = hypothesis;
    this.#stops = new Set(firsts.sort((one, other) => one.peak - other.peak));
  }

  /** Two maps that part the counts still in doubt in three, or fewer as the doubt ends. */
  next(): Solved[] {
    const { allowed, refused } = this.#hypothesis.capRange;
    const above = [...this.#stops].filter(({ peak }) => peak > allowed);
    const inDoubt = above.filter(({ peak }) => peak < refused);
    const chosen = [1, 2].map((third) => inDoubt[Math.floor(third * inDoubt.length / 3)]);
    // If the cap counts something else, a map of another kind with a count beyond it shows that.
    if (this.#isFirst && above.length > inDoubt.length) chosen[1] = above[inDoubt.length];
    this.#isFirst = false;
    return chosen.filter((stop) => this.#stops.delete(stop))
      .flatMap(({ solved, index }) => solveIfLegal(withMoved(solved.map, index, "$")) ?? []);
  }
}

/** The number with the fewest digits from `least` to `most`. */
function roundest(least: number, most: number): number {
  for (let digits = 1;; digits++) {
    const round = Number(((least + most) / 2).toPrecision(digits));
    if (round >= least && round <= most) return round;
  }
}

function spell(size: number): string {
  return size < 100 ? String(+size.toPrecision(2)) : formatCount(Math.round(size));
}

/** A cap's size in words: "10", "about 1,000", or "20 to 50". */
export function describeSize({ allowed, refused }: CapRange): string {
  const most = Number.isInteger(allowed) && Number.isInteger(refused) ? refused - 1 : refused;
  if (most > 1.2 * allowed) return `${spell(allowed)} to ${spell(most)}`;
  // Programs differ by a few in where they start to count, so 999 and 1,001 mean 1,000.
  const slack = allowed / 70;
  const size = roundest(allowed - slack, most + slack);
  return size === allowed && size === most ? spell(size) : `about ${spell(size)}`;
}

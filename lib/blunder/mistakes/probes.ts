// Maps to try a program on, to tell one hypothesis from another. Simulating is far cheaper than
// running the program, so thousands of maps may be searched for each that is run.

import { randomBelow, seededPrng } from "../../random.ts";
import { LARGE_MAPS, sweepMap, transposed } from "../judge/cases/large_maps.ts";
import { lapsMap } from "../judge/cases/laps.ts";
import { solveIfLegal } from "../judge/cases/legal.ts";
import { lengthenWalk } from "../judge/cases/lengthen.ts";
import { mapKey } from "../judge/trial.ts";
import { buildMap } from "../map/generate.ts";
import type { CityMap } from "../map/map.ts";
import type { Solved } from "../walk/walk.ts";
import { contradict } from "./forecast.ts";
import type { Hypothesis } from "./hypothesis.ts";

const SMALL_MAPS = 1200;
const LENGTHENED_MAPS = 60;
const LONGEST_WALK = 12_000;

function* makeMaps(): Generator<CityMap> {
  const prng = seededPrng(0);
  const side = (): number => 4 + randomBelow(prng, 6);
  for (let i = 0; i < SMALL_MAPS; i++) {
    const map = buildMap(prng, {
      rows: side(),
      columns: side(),
      outcome: i % 4 ? "booth" : "loop",
    });
    const search = { prng, tries: i % (SMALL_MAPS / LENGTHENED_MAPS) ? 8 : 150, longest: 300 };
    yield lengthenWalk(solveIfLegal(map)!, search).map;
  }
  for (let length = 14; length <= 30; length += 4) {
    for (const rows of [6, length]) {
      const sweep = sweepMap({ rows, columns: length + 1 }, " ");
      yield* [sweep, transposed(sweep)];
    }
    yield lapsMap({ columns: length, bands: 1 });
    yield lapsMap({ columns: length, bands: 3 });
  }
  for (const { make } of LARGE_MAPS) yield make();
  yield sweepMap({ rows: 100, columns: 100 }, " ");
}

/** Searches one fixed series of maps, small ones first. It gives out each map once. */
export class Probes {
  readonly #source = makeMaps();
  readonly #maps: Solved[] = [];
  readonly #used: Set<string>;

  constructor(tried: readonly Solved[]) {
    this.#used = new Set(tried.map(mapKey));
  }

  /** The maps on which the two hypotheses cannot both be right. */
  *between(one: Hypothesis, other: Hypothesis): Generator<Solved> {
    for (const solved of this.#all()) {
      if (this.#used.has(mapKey(solved))) continue;
      if (!contradict(one.forecast(solved), other.forecast(solved), solved)) continue;
      this.#used.add(mapKey(solved));
      yield solved;
    }
  }

  *#all(): Generator<Solved> {
    yield* this.#maps;
    for (let next; !(next = this.#source.next()).done;) {
      const solved = solveIfLegal(next.value, LONGEST_WALK);
      if (!solved) continue;
      this.#maps.push(solved);
      yield solved;
    }
  }
}

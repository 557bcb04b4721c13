// Two variants play the same seeds, so their difference is taken game by game. The luck that they
// share then cancels, and fewer games tell them apart.

import { InputError } from "../../input_error.ts";
import { estimateDifference, mayBeZero, type Survivors } from "../results/statistics.ts";
import type { Standing, Summary } from "../results/summary.ts";

/** How a species' survival stands to the baseline's. "same" is for the very same outcomes. */
export type Verdict = "better" | "worse" | "unclear" | "same";

/** How a species did in a variant, and against the baseline. */
export interface Compared extends Pick<Standing, "name" | "survival" | "margin"> {
  /** Its survival less that in the baseline, or null if the baseline has no such species. */
  readonly difference: number | null;
  /** Half the paired 95% interval of `difference`. */
  readonly differenceMargin: number | null;
  /** What that interval shows. */
  readonly verdict: Verdict | null;
}

function sumOfProducts(a: Int32Array, b: Int32Array): bigint {
  return a.reduce((sum, each, game) => sum + BigInt(each * b[game]), 0n);
}

function survivorsOf({ count }: Standing, byGame: Int32Array): Survivors {
  const sum = BigInt(byGame.reduce((sum, each) => sum + each, 0));
  return { count, sum, squares: sumOfProducts(byGame, byGame) };
}

/** For each species, the baseline's of that name, or else one that it has replaced, or else -1. */
function counterparts(species: readonly Standing[], baseline: readonly Standing[]): number[] {
  const indexIn = (list: readonly Standing[], { name }: Standing): number =>
    list.findIndex((other) => other.name === name);
  const replaced = [...baseline.keys()].filter((i) => indexIn(species, baseline[i]) < 0);
  const added = species.filter((each) => indexIn(baseline, each) < 0);
  return species.map((each) =>
    added.includes(each)
      ? replaced.at(added.indexOf(each) - added.length) ?? -1
      : indexIn(baseline, each)
  );
}

/**
 * Each species of a variant's tournament, against the baseline's. Both must have been played with
 * `outcomes`, on one seed. If the variant has played fewer games so far, only those are compared.
 */
export function differencesFrom(baseline: Summary, variant: Summary): Compared[] {
  const { games, species, outcomes } = variant;
  if (!outcomes || !baseline.outcomes || baseline.seed !== variant.seed || baseline.games < games) {
    throw new InputError('Compare tournaments of the same seed and games, played with "outcomes".');
  }
  const others = counterparts(species, baseline.species);
  const before = others.map((other) => baseline.outcomes![other]?.subarray(0, games));
  const isSame = species.length === baseline.species.length &&
    species.every(({ count }, i) =>
      count === baseline.species[others[i]]?.count &&
      outcomes[i].every((alive, game) => alive === before[i][game])
    );
  return species.map((standing, i): Compared => {
    const { name, survival, margin } = standing;
    const own = { name, survival, margin };
    if (others[i] < 0) return { ...own, difference: null, differenceMargin: null, verdict: null };
    if (isSame) return { ...own, difference: 0, differenceMargin: 0, verdict: "same" };
    const paired = estimateDifference(
      [survivorsOf(standing, outcomes[i]), survivorsOf(baseline.species[others[i]], before[i])],
      { games, products: sumOfProducts(outcomes[i], before[i]) },
    );
    const verdict = mayBeZero(paired) ? "unclear" : paired.mean > 0 ? "better" : "worse";
    return { ...own, difference: paired.mean, differenceMargin: paired.margin, verdict };
  });
}

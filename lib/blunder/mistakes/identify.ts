// Names a program's mistakes. The hypothesis that best explains its failures is put to the test: the
// program runs on maps that tell the hypothesis from its rivals, and from the same without each of
// its mistakes. A wrong name is worse than none, so only a mistake that stands that test is named.

import type { Trial } from "../judge/trial.ts";
import type { Solved } from "../walk/walk.ts";
import { CapSearch, describeSize } from "./cap_size.ts";
import { CATALOGUE } from "./catalogue/catalogue.ts";
import { type Fit, HypothesisSearch } from "./search.ts";
import { contradict } from "./forecast.ts";
import type { Hypothesis, Variant } from "./hypothesis.ts";
import type { NamedMistake } from "./mistake.ts";
import { Probes } from "./probes.ts";

/** A mistake that a program is known to make. */
export interface Finding {
  readonly variant: Variant;
  readonly named: NamedMistake;
  /** The trials that show it. */
  readonly support: readonly Trial[];
}

/** What is known of a program in the end. */
export interface Findings {
  readonly findings: readonly Finding[];
  /** The hypothesis that they are part of. */
  readonly hypothesis: Hypothesis;
  readonly trials: readonly Trial[];
}

/** Runs the program on some maps. It may leave some out, once its time is used up. */
export type TryMaps = (maps: readonly Solved[]) => Promise<Trial[]>;

export const MOST_PROBES = 70;
/** How many new maps must bear a mistake out. Each hang has to be waited for. */
const PROBES = { usual: 6, inDoubt: 14, hang: 2 };
const MOST_RIVALS = 4;
/** How many walks to the booth a hypothesis must have foretold move for move. */
const LEAST_WALKED = 4;
/** Beside an unknown mistake, a known one needs so many trials, and so many for each in doubt. */
const LEAST_SUPPORT = 10;
const ODDS = 3;

export function findingOf(hypothesis: Hypothesis, variant: Variant): Finding {
  const { id, does, mend } = variant.mistake;
  const sentence = `Your program ${does.replace("SIZE", () => describeSize(hypothesis.capRange))}.`;
  return { variant, named: { id, sentence, mend }, support: hypothesis.weigh(variant).support };
}

function isRival(other: Hypothesis, best: Hypothesis): boolean {
  return best.variants.some(({ mistake }) =>
    other.variants.every((variant) => variant.mistake !== mistake)
  );
}

class Confirmation {
  readonly search: HypothesisSearch;
  readonly #firstTrials: ReadonlySet<Trial>;
  readonly #probes: Probes;
  readonly #capSearches = new Map<Hypothesis, CapSearch>();
  /** For each hypothesis, those from which no map is left to tell it. */
  readonly #exhausted = new Map<Hypothesis, Set<Hypothesis>>();

  constructor(trials: readonly Trial[]) {
    this.search = new HypothesisSearch(trials, CATALOGUE);
    this.#firstTrials = new Set(trials);
    this.#probes = new Probes(trials.map(({ solved }) => solved));
  }

  /** The maps to try next, of which there are none once the best fit is settled. */
  nextMaps([best, ...others]: readonly Fit[]): Solved[] {
    const { hypothesis } = best;
    const sizing = hypothesis.variation.cap ? this.#capSearch(hypothesis).next() : [];
    if (sizing.length > 0) return sizing;
    const telling = others.values()
      .filter((other) => isRival(other.hypothesis, hypothesis))
      .flatMap((rival) => this.#between(hypothesis, rival.hypothesis, 1))
      .take(MOST_RIVALS);
    return [...telling, ...hypothesis.variants.flatMap((each) => this.#confirming(best, each))];
  }

  #confirming({ hypothesis, unexplained }: Fit, variant: Variant): Solved[] {
    const { support, against } = hypothesis.weigh(variant);
    if (against.length > 0) return [];
    let wanted = unexplained.length > 0 ? PROBES.inDoubt : PROBES.usual;
    if (support.every(({ verdict }) => verdict === "timeout")) wanted = PROBES.hang;
    const confirmed = support.filter((trial) => !this.#firstTrials.has(trial)).length;
    const rest = hypothesis.without(variant);
    return this.#between(hypothesis, rest, wanted - confirmed);
  }

  #between(one: Hypothesis, other: Hypothesis, count: number): Solved[] {
    const exhausted = this.#exhausted.get(one) ?? new Set();
    if (count <= 0 || exhausted.has(other)) return [];
    const maps = this.#probes.between(one, other).take(count).toArray();
    if (maps.length < count) this.#exhausted.set(one, exhausted.add(other));
    return maps;
  }

  #capSearch(hypothesis: Hypothesis): CapSearch {
    if (!this.#capSearches.has(hypothesis)) {
      const failed = this.search.trials
        .filter((trial) => trial.verdict !== "pass" && hypothesis.explains(trial));
      const search = new CapSearch(hypothesis, failed.slice(0, 4).map(({ solved }) => solved));
      this.#capSearches.set(hypothesis, search);
    }
    return this.#capSearches.get(hypothesis)!;
  }

  /** Whether the trials leave no reasonable doubt of one mistake of a fit. */
  isSure(
    { hypothesis, unexplained }: Fit,
    { variant, isSettled }: { variant: Variant; isSettled: boolean },
  ): boolean {
    const { support, against } = hypothesis.weigh(variant);
    if (against.length > 0 || support.length < 2) return false;
    // A program that always crashes, or always says LOOP, fits many a hypothesis.
    const walked = this.search.trials.filter((trial) => hypothesis.foretellsMoves(trial));
    if (walked.length < LEAST_WALKED) return false;
    // Any mistake can end in a LOOP or a crash, but only this one in these very moves.
    const exact = support.filter((trial) => walked.includes(trial)).length;
    if (unexplained.length === 0) return isSettled || exact >= LEAST_WALKED;

    // Something else is wrong too. If that only resembles this mistake, it leaves unexplained
    // some of the maps on which this one would show.
    const rest = hypothesis.without(variant);
    const doubtful = unexplained.filter(({ solved }) =>
      contradict(hypothesis.forecast(solved), rest.forecast(solved), solved)
    );
    const outweighs = (trials: readonly Trial[]): boolean => support.length >= ODDS * trials.length;
    if (support.length < LEAST_SUPPORT || !outweighs(doubtful) || variant.variation.cap) {
      return false;
    }
    return exact >= 2 || (isSettled && outweighs(unexplained));
  }
}

/** Finds the mistakes behind a program's `trials`, of which some failed. */
export async function identify(trials: readonly Trial[], tryMaps: TryMaps): Promise<Findings> {
  const confirmation = new Confirmation(trials);
  const { search } = confirmation;
  let fits = search.bestFits();
  let maps = confirmation.nextMaps(fits);
  while (maps.length > 0 && search.trials.length < trials.length + MOST_PROBES) {
    const results = await tryMaps(maps);
    if (results.length === 0) break;
    search.trials.push(...results);
    fits = search.bestFits();
    maps = confirmation.nextMaps(fits);
  }
  const isSettled = search.trials.length < trials.length + MOST_PROBES;
  const [{ hypothesis }] = fits;
  const findings = hypothesis.variants
    .filter((variant) => confirmation.isSure(fits[0], { variant, isSettled }))
    .map((variant) => findingOf(hypothesis, variant));
  return { findings, hypothesis, trials: search.trials };
}

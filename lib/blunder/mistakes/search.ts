// Finds the hypotheses that best explain a program's trials, by beam search: it tries each mistake
// alone, then adds to the best few whatever explains some more of the failures.

import type { Trial } from "../judge/trial.ts";
import { Hypothesis, type Variant } from "./hypothesis.ts";
import type { Mistake } from "./mistake.ts";

const BEAM_WIDTH = 5;
/** A beginner may not have written the arrows, the three other tiles and the loop test yet. */
const MOST_MISTAKES = 5;
/** A mistake is added only if it helps with one of the first so many unexplained trials. */
const TRIALS_TO_HELP = 10;
const SHORT_WALK = 500;

const VAGUE_ENDS = new Set(["some-failure", "anything"]);

/** A hypothesis, and the trials that it does not explain. */
export interface Fit {
  readonly hypothesis: Hypothesis;
  readonly unexplained: readonly Trial[];
  /** How many trials it explains only in that it expected something wrong, or anything. */
  readonly vagueness: number;
}

function canJoin(
  { variants, variation: { cap, usesExtra } }: Hypothesis,
  { mistake, variation }: Variant,
): boolean {
  if ((cap && variation.cap) || (usesExtra && variation.usesExtra)) return false;
  return variants.every((other) =>
    other.mistake !== mistake &&
    (!variation.loopCheckAt ||
      (other.variation.loopCheckAt ?? variation.loopCheckAt) === variation.loopCheckAt)
  );
}

/** What a program did on the maps so far. */
export class HypothesisSearch {
  readonly trials: Trial[];
  readonly #variants: readonly Variant[];
  readonly #hypotheses = new Map<string, Hypothesis>();

  constructor(trials: readonly Trial[], mistakes: readonly Mistake[]) {
    this.#variants = mistakes.flatMap((mistake) =>
      mistake.variations.map((variation) => ({ mistake, variation }))
    );
    this.trials = [...trials];
  }

  /** The hypothesis of these mistakes. It is made once, since it remembers its simulations. */
  #hypothesis(variants: readonly Variant[]): Hypothesis {
    const indices = variants.map((variant) => this.#variants.indexOf(variant)).sort((a, b) =>
      a - b
    );
    const key = indices.join();
    if (!this.#hypotheses.has(key)) {
      this.#hypotheses.set(key, new Hypothesis(indices.map((i) => this.#variants[i]), this.trials));
    }
    return this.#hypotheses.get(key)!;
  }

  /** The hypotheses that leave the fewest trials unexplained with the fewest mistakes, best first. */
  bestFits(): Fit[] {
    const unexplained = this.trials.filter(({ verdict }) => verdict !== "pass");
    let fits: Fit[] = [{ hypothesis: this.#hypothesis([]), unexplained, vagueness: 0 }];
    for (let size = 0; size < MOST_MISTAKES && fits[0].unexplained.length > 0; size++) {
      const larger = this.#extend(fits);
      if (larger.length === 0 || larger[0].unexplained.length >= fits[0].unexplained.length) break;
      fits = larger;
    }
    return fits.filter((fit) => fit.unexplained.length === fits[0].unexplained.length);
  }

  /** The fits with one more mistake than the best few of `fits`, best first. */
  #extend(fits: readonly Fit[]): Fit[] {
    const byIds = Map.groupBy(
      fits,
      ({ hypothesis }) => hypothesis.variants.map(({ mistake }) => mistake.id).join(),
    );
    const larger = new Map<Hypothesis, Fit>();
    for (const [base] of byIds.values().take(BEAM_WIDTH)) {
      const toHelp = base.unexplained.slice(0, TRIALS_TO_HELP);
      // With only long walks to explain, the small maps that passed rule a mistake out sooner.
      const isQuick = toHelp.some(({ solved }) => solved.ending.length < SHORT_WALK);
      for (const variant of this.#variants.filter((each) => canJoin(base.hypothesis, each))) {
        const hypothesis = this.#hypothesis([...base.hypothesis.variants, variant]);
        if (isQuick && !toHelp.some((trial) => hypothesis.explains(trial))) continue;
        const unexplained = hypothesis.unexplained(base.unexplained.length);
        if (!unexplained) continue;
        // A misread map explains any output, so one pass that it rules out is the end of it.
        if (variant.variation.misreads && unexplained.some(({ verdict }) => verdict === "pass")) {
          continue;
        }
        const vague = this.trials.filter((trial) => VAGUE_ENDS.has(hypothesis.compare(trial).end));
        larger.set(hypothesis, { hypothesis, unexplained, vagueness: vague.length });
      }
    }
    return [...larger.values()].sort((one, other) =>
      one.unexplained.length - other.unexplained.length ||
      one.vagueness - other.vagueness
    );
  }
}

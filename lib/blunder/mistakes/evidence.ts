// Finds the hypotheses that best explain a program's trials, by beam search: it tries each mistake
// alone, then adds to the best few whatever explains some more of the failures.

import type { Trial } from "../judge/trial.ts";
import { Hypothesis, type Suspect } from "./hypothesis.ts";
import type { Mistake } from "./mistake.ts";

const BEAM_WIDTH = 5;
/** A beginner may not have written the arrows, the three other tiles and the loop test yet. */
const MOST_MISTAKES = 5;
/** A mistake is added only if it helps with one of the first so many unexplained trials. */
const TRIALS_TO_HELP = 10;

const VAGUE_ENDS = new Set(["lost", "unknown"]);

/** A hypothesis, and the trials that it does not explain. */
export interface Fit {
  readonly hypothesis: Hypothesis;
  readonly unexplained: readonly Trial[];
  /** How many trials it explains only in that it expected something wrong, or anything. */
  readonly vagueness: number;
}

function canJoin(
  { suspects, variation: { cap } }: Hypothesis,
  { mistake, variation }: Suspect,
): boolean {
  if (cap && variation.cap) return false;
  return suspects.every((other) =>
    other.mistake !== mistake &&
    (!variation.looksAt || (other.variation.looksAt ?? variation.looksAt) === variation.looksAt)
  );
}

/** What a program did on the maps so far. */
export class Evidence {
  readonly trials: Trial[];
  readonly #suspects: readonly Suspect[];
  readonly #hypotheses = new Map<string, Hypothesis>();

  constructor(trials: readonly Trial[], mistakes: readonly Mistake[]) {
    this.#suspects = mistakes.flatMap((mistake) =>
      mistake.variations.map((variation) => ({ mistake, variation }))
    );
    this.trials = [...trials];
  }

  /** The hypothesis of these mistakes. It is made once, since it remembers its simulations. */
  #hypothesis(suspects: readonly Suspect[]): Hypothesis {
    const indices = suspects.map((suspect) => this.#suspects.indexOf(suspect)).sort((a, b) =>
      a - b
    );
    const key = indices.join();
    if (!this.#hypotheses.has(key)) {
      this.#hypotheses.set(key, new Hypothesis(indices.map((i) => this.#suspects[i]), this.trials));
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
      ({ hypothesis }) => hypothesis.suspects.map(({ mistake }) => mistake.id).join(),
    );
    const larger = new Map<Hypothesis, Fit>();
    for (const [base] of byIds.values().take(BEAM_WIDTH)) {
      const toHelp = base.unexplained.slice(0, TRIALS_TO_HELP);
      for (const suspect of this.#suspects.filter((each) => canJoin(base.hypothesis, each))) {
        const hypothesis = this.#hypothesis([...base.hypothesis.suspects, suspect]);
        if (!toHelp.some((trial) => hypothesis.explains(trial))) continue;
        const unexplained = hypothesis.unexplained(base.unexplained.length);
        if (!unexplained) continue;
        // A misread map explains any output, so one pass that it rules out is the end of it.
        if (suspect.variation.misreads && unexplained.some(({ verdict }) => verdict === "pass")) {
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

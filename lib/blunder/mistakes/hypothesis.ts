// A hypothesis is a set of mistakes that a program may have. It is held against what the program
// did on each map, and foretells what the program will do on others.

import type { Trial } from "../judge/trial.ts";
import { LOOP } from "../walk/answer.ts";
import type { Solved } from "../walk/walk.ts";
import { combine } from "./combine.ts";
import { compare, type Comparison, type Forecast } from "./forecast.ts";
import type { Mistake, Variation } from "./mistake.ts";
import { Simulation } from "./simulate.ts";

/** A mistake, made in one of its ways. */
export interface Variant {
  readonly mistake: Mistake;
  readonly variation: Variation;
}

/** The sizes of a cap that fit the trials: at least `allowed`, and below `refused`. */
export interface CapRange {
  readonly allowed: number;
  readonly refused: number;
}

/** The trials for and against one mistake of a hypothesis. */
interface Weight {
  /** Those that are explained only with it. */
  readonly support: readonly Trial[];
  /** Those that are explained only without it. */
  readonly against: readonly Trial[];
}

export class Hypothesis {
  readonly variants: readonly Variant[];
  /** All of its mistakes together. */
  readonly variation: Variation;
  /** The trials so far. More may be added between calls. */
  readonly #trials: readonly Trial[];
  readonly #comparisons = new Map<Trial, Comparison>();
  readonly #parts = new Map<Variant, Hypothesis>();
  /** The highest count of its cap that the program got past, in the trials compared so far. */
  #allowed: number;

  constructor(variants: readonly Variant[], trials: readonly Trial[]) {
    this.variants = variants;
    this.variation = combine(variants.map(({ variation }) => variation));
    this.#trials = trials;
    this.#allowed = this.variation.cap?.least ?? 0;
  }

  /** How a trial compares with this hypothesis. It is simulated only once. */
  compare(trial: Trial): Comparison {
    let comparison = this.#comparisons.get(trial);
    if (!comparison) {
      this.#comparisons.set(trial, comparison = compare(trial, this.variation));
      const { agrees, end, gaveUp, peak } = comparison;
      const gotPast = agrees && !gaveUp && (end === "booth" || end === "loop");
      if (gotPast) this.#allowed = Math.max(this.#allowed, peak);
    }
    return comparison;
  }

  /** Whether the program did as foretold. Trials not yet compared may still rule out a cap. */
  explains(trial: Trial): boolean {
    const { agrees, gaveUp, peak } = this.compare(trial);
    return agrees || (gaveUp && peak > this.#allowed);
  }

  /** The trials that it does not explain, if they are fewer than `limit`. */
  unexplained(limit = Infinity): Trial[] | undefined {
    let missed: Trial[] = [];
    for (const [index, trial] of this.#trials.entries()) {
      const allowed = this.#allowed;
      if (!this.explains(trial)) missed.push(trial);
      if (this.#allowed > allowed) {
        missed = this.#trials.slice(0, index).filter((each) => !this.explains(each));
      }
      if (missed.length >= limit) return undefined;
    }
    return missed;
  }

  /** Whether the program printed the very moves that were foretold. */
  foretellsMoves(trial: Trial): boolean {
    const { agrees, end } = this.compare(trial);
    return agrees && end === "booth";
  }

  /** The same less one of its mistakes. */
  without(variant: Variant): Hypothesis {
    if (!this.#parts.has(variant)) {
      const rest = this.variants.filter((other) => other !== variant);
      this.#parts.set(variant, new Hypothesis(rest, this.#trials));
    }
    return this.#parts.get(variant)!;
  }

  weigh(variant: Variant): Weight {
    const missed = new Set(this.unexplained());
    const missedWithout = new Set(this.without(variant).unexplained());
    return {
      support: [...missedWithout.difference(missed)],
      against: [...missed.difference(missedWithout)],
    };
  }

  get capRange(): CapRange {
    const refused = this.#trials.map((trial) => this.compare(trial))
      .filter(({ agrees, gaveUp, peak }) => gaveUp && !agrees && peak > this.#allowed)
      .reduce((least, { peak }) => Math.min(least, peak), Infinity);
    return { allowed: this.#allowed, refused };
  }

  forecast(solved: Solved): Forecast {
    const { cap } = this.variation;
    const { end, lines, peak } = new Simulation(solved, this.variation);
    if (!cap || peak <= this.#allowed) return { end, lines };
    if (peak < this.capRange.refused) return { end: "anything", lines: [] };
    return cap.fails ? { end: "some-failure", lines: [] } : { end: "loop", lines: [LOOP] };
  }
}

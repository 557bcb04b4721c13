// A hypothesis is a set of mistakes that a program may have. It is held against what the program
// did on each map, and foretells what the program will do on others.

import { linesOf } from "../explain/compare.ts";
import type { Run, Trial } from "../judge/trial.ts";
import { answerText, LOOP } from "../walk/answer.ts";
import type { Solved } from "../walk/walk.ts";
import { STACK_OVERFLOW } from "./catalogue/caps.ts";
import type { Cap, Mistake, Variation } from "./mistake.ts";
import { type End, Simulation } from "./simulate.ts";

/** A mistake, made in one of its ways. */
export interface Suspect {
  readonly mistake: Mistake;
  readonly variation: Variation;
}

/** What a program is expected to do on a map. */
export interface Forecast {
  readonly end: End;
  /** Its answer, if it ends on the booth or in a loop. */
  readonly text: string;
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

/** How one trial compares with a simulation that no cap stopped. */
interface Comparison {
  readonly end: End;
  readonly agrees: boolean;
  /** Whether the program did what it would on reaching the cap. */
  readonly gaveUp: boolean;
  readonly peak: number;
}

const OUT_OF_MEMORY =
  /memory|alloc|heap|array length|invalid (string|size)|used more than|SIGKILL/i;
/** An answer is far shorter, so only this much of an endless output is read. */
const MOST_LINES = 300_000;

/** Whether a run never came to an end of its own, but ran out of time, output, memory or stack. */
function isEndless({ end, errors, status }: Run): boolean {
  if (end !== "crash") return end !== "exit";
  return OUT_OF_MEMORY.test(errors + status) || STACK_OVERFLOW.test(errors);
}

/** Whether no program could meet both forecasts for a map. */
export function contradict(one: Forecast, other: Forecast, solved: Solved): boolean {
  if (one.end === "unknown" || other.end === "unknown") return false;
  if (one.end !== "lost" && other.end !== "lost") return one.text !== other.text;
  const known = one.end === "lost" ? other : one;
  return solved.ending.outcome === "booth" && known.text === answerText(solved.map).trimEnd();
}

export class Hypothesis {
  readonly suspects: readonly Suspect[];
  readonly variations: readonly Variation[];
  readonly cap: Cap | undefined;
  /** The trials so far. More may be added between calls. */
  readonly #trials: readonly Trial[];
  readonly #comparisons = new Map<Trial, Comparison>();
  readonly #parts = new Map<Suspect, Hypothesis>();
  #range: CapRange | undefined;
  #rangeTrials = 0;

  constructor(suspects: readonly Suspect[], trials: readonly Trial[]) {
    this.suspects = suspects;
    this.variations = suspects.map(({ variation }) => variation);
    this.cap = this.variations.find(({ cap }) => cap)?.cap;
    this.#trials = trials;
  }

  /** Whether the program did as foretold, or did so up to a cap of some size. */
  mayExplain(trial: Trial): boolean {
    const { agrees, gaveUp } = this.#compare(trial);
    return agrees || gaveUp;
  }

  /** Whether the program did as foretold. */
  explains(trial: Trial): boolean {
    const { agrees, gaveUp, peak } = this.#compare(trial);
    return agrees || (gaveUp && peak > this.capRange.allowed);
  }

  /** The same less one of its mistakes. */
  without(suspect: Suspect): Hypothesis {
    if (!this.#parts.has(suspect)) {
      const rest = this.suspects.filter((other) => other !== suspect);
      this.#parts.set(suspect, new Hypothesis(rest, this.#trials));
    }
    return this.#parts.get(suspect)!;
  }

  /** The trials for and against one of its mistakes. */
  weigh(suspect: Suspect): Weight {
    const rest = this.without(suspect);
    return {
      support: this.#trials.filter((trial) => this.explains(trial) && !rest.explains(trial)),
      against: this.#trials.filter((trial) => !this.explains(trial) && rest.explains(trial)),
    };
  }

  /** Whether the program printed the very moves that were foretold. */
  foretellsMoves(trial: Trial): boolean {
    const { agrees, end } = this.#compare(trial);
    return agrees && end === "booth";
  }

  /** How the program's walk on a trial's map would end with no cap. */
  endOn(trial: Trial): End {
    return this.#compare(trial).end;
  }

  get capRange(): CapRange {
    if (this.#range && this.#rangeTrials === this.#trials.length) return this.#range;
    const all = this.#trials.map((trial) => this.#compare(trial));
    const allowed = all
      .filter(({ end, agrees, gaveUp }) => agrees && !gaveUp && (end === "booth" || end === "loop"))
      .reduce((most, { peak }) => Math.max(most, peak), this.cap!.least);
    const refused = all
      .filter(({ agrees, gaveUp, peak }) => gaveUp && !agrees && peak > allowed)
      .reduce((least, { peak }) => Math.min(least, peak), Infinity);
    this.#rangeTrials = this.#trials.length;
    return this.#range = { allowed, refused };
  }

  forecast(solved: Solved): Forecast {
    const simulation = new Simulation(solved, this.variations);
    const { end, peak } = simulation;
    if (this.cap && peak > this.capRange.allowed) {
      if (peak < this.capRange.refused) return { end: "unknown", text: "" };
      return this.cap.crash ? { end: "lost", text: "" } : { end: "loop", text: LOOP };
    }
    return { end, text: end === "booth" || end === "loop" ? simulation.lines.join("\n") : "" };
  }

  #compare(trial: Trial): Comparison {
    let comparison = this.#comparisons.get(trial);
    if (!comparison) this.#comparisons.set(trial, comparison = this.#compareAnew(trial));
    return comparison;
  }

  #compareAnew({ solved, run }: Trial): Comparison {
    const simulation = new Simulation(solved, this.variations);
    const { end, peak } = simulation;
    const text = run.end === "exit" ? this.#answerIn(run.output) : undefined;
    const agrees = {
      booth: () => text === simulation.lines.join("\n"),
      loop: () => text === simulation.lines.join("\n"),
      hang: () => isEndless(run),
      // A robot that is lost may well be reported as a loop, which is right on a map that loops.
      lost: () => text === LOOP || text !== answerText(solved.map).trimEnd(),
      unknown: () => true,
    }[end]();
    const crash = this.cap?.crash;
    const gaveUp = crash
      ? run.end === "crash" && crash.test(run.errors)
      : this.cap !== undefined && text === LOOP;
    return { end, agrees, gaveUp, peak };
  }

  #answerIn(output: string): string {
    let lines = linesOf(output).take(MOST_LINES).toArray();
    for (const { isNoise } of this.variations) {
      if (isNoise) lines = lines.filter((line, _, all) => !isNoise(line, all));
    }
    return lines.join("\n");
  }
}

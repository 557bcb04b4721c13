// After a failure a hang is common, and the full timeout too dear. Each further run gets several
// times what the program has needed so far, and only a few hangs are waited for.

import type { Solved } from "../walk/walk.ts";
import { type Runner, type Trial, tryInOrder } from "./trial.ts";

const LEAST_SECONDS = 0.5;
const TIMES_SLOWEST = 5;
const MOST_HANGS = 14;

/** Runs a program that has failed on further maps. */
export class FollowUp {
  /** The runner with the shorter timeout. */
  readonly runner: Runner;
  readonly #onTrial: (count: number) => void;
  #count = 0;
  #hangs = 0;

  constructor(
    runner: Runner,
    { trials, onTrial }: { trials: readonly Trial[]; onTrial: (count: number) => void },
  ) {
    const slowest = trials.filter(({ verdict }) => verdict !== "timeout")
      .reduce((most, { run }) => Math.max(most, run.seconds), 0);
    const seconds = Math.min(runner.seconds, Math.max(LEAST_SECONDS, TIMES_SLOWEST * slowest));
    this.runner = { ...runner, seconds };
    this.#onTrial = onTrial;
  }

  /** The trials of these maps, in order, up to the last hang that is waited for. */
  readonly tryMaps = async (maps: readonly Solved[]): Promise<Trial[]> => {
    const trials: Trial[] = [];
    if (this.#hangs === MOST_HANGS) return trials;
    for await (const trial of tryInOrder(maps, this.runner)) {
      trials.push(trial);
      this.#onTrial(++this.#count);
      if (trial.verdict === "timeout" && ++this.#hangs === MOST_HANGS) break;
    }
    return trials;
  };
}

// Runs the cases up to the first that fails. A run can be late because the machine is busy or the
// judge was suspended, so a timeout counts only once it has repeated with nothing else running.
// The first try then needs no long wait: it gets a few times what the program has needed so far.

import type { Solved } from "../walk/walk.ts";
import type { Case } from "./cases/cases.ts";
import { type Runner, type Trial, tryInOrder } from "./trial.ts";

const FIRST_TRY = { leastSeconds: 1, times: 10 };

/** The trials of the cases, in order. Only the last can be a failure. */
export async function tryUntilFailure(
  cases: readonly Case[],
  { runner, onTrial }: { runner: Runner; onTrial: (count: number) => void },
): Promise<Trial[]> {
  const trials: Trial[] = [];
  let slowest = 0;
  const firstTry: Runner = {
    ...runner,
    get seconds(): number {
      return Math.min(runner.seconds, Math.max(FIRST_TRY.leastSeconds, FIRST_TRY.times * slowest));
    },
  };
  const remaining = (): IteratorObject<Solved> =>
    cases.values().drop(trials.length).map(({ make }) => make());

  /** Keeps a trial, and returns whether it passed. */
  function keep(trial: Trial): boolean {
    onTrial(trials.push(trial));
    slowest = Math.max(slowest, trial.run.seconds);
    return trial.verdict === "pass";
  }

  while (trials.length < cases.length) {
    for await (const trial of tryInOrder(remaining(), firstTry)) {
      if (trial.verdict === "timeout") break;
      if (!keep(trial)) return trials;
    }
    // The loop above has stopped its other runs by now. If it was left early, this is the repeat.
    for await (const trial of tryInOrder(remaining().take(1), runner)) {
      if (!keep(trial)) return trials;
    }
  }
  return trials;
}

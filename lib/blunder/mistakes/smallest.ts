// The smallest map that shows a mistake. It is shrunk against the simulated program, which costs
// no run of the real one, and only the result is tried on that.

import { lapsMap } from "../judge/cases/laps.ts";
import { solveIfLegal } from "../judge/cases/legal.ts";
import { clarityOf } from "../judge/clarity.ts";
import { compareSimplicity, shrinkWhile } from "../judge/simplifications.ts";
import type { Trial } from "../judge/trial.ts";
import type { Solved } from "../walk/walk.ts";
import { contradict } from "./forecast.ts";
import { Hypothesis } from "./hypothesis.ts";
import type { Finding, Findings, TryMaps } from "./identify.ts";

const LAP_BANDS = [1, 2, 3, 4, 6];
const NO_MISTAKE = new Hypothesis([], []);

/** The trial that shows a finding most clearly, on the simplest map. */
export function clearest(support: readonly Trial[]): Trial {
  return support.toSorted((one, other) =>
    clarityOf(other) - clarityOf(one) || compareSimplicity(one.solved, other.solved)
  )[0];
}

/** A trial of the program that shows one of its mistakes, if possible with no other in play. */
export async function smallestExample(
  { variant, support }: Finding,
  { hypothesis, tryMaps }: Pick<Findings, "hypothesis"> & { tryMaps: TryMaps },
): Promise<Trial> {
  const others = hypothesis.without(variant);
  const isAlone = (solved: Solved): boolean =>
    !contradict(others.forecast(solved), NO_MISTAKE.forecast(solved), solved);
  const alone = support.filter(({ solved }) => isAlone(solved));
  const start = clearest(alone.length > 0 ? alone : support);
  const { end } = hypothesis.forecast(start.solved);
  const keepsBooth = start.solved.ending.outcome === "booth";

  function shows(solved: Solved): boolean {
    if (keepsBooth && solved.ending.outcome !== "booth") return false;
    const forecast = hypothesis.forecast(solved);
    return forecast.end === end && contradict(forecast, NO_MISTAKE.forecast(solved), solved) &&
      isAlone(solved);
  }

  // Laps hold a long walk on few cells, and no shrinking leads to them from another kind of map.
  const laps = LAP_BANDS.map((bands) => solveIfLegal(lapsMap({ columns: 17, bands }))!)
    .filter((solved) => compareSimplicity(solved, start.solved) < 0);
  const smallest = shrinkWhile(laps.find(shows) ?? start.solved, shows);
  const [trial] = smallest === start.solved ? [] : await tryMaps([smallest]);
  return trial?.verdict === start.verdict && hypothesis.explains(trial) ? trial : start;
}

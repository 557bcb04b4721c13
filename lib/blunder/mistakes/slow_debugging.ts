// Printing the whole map to standard error at each step changes no answer, so no simulation shows
// it. It shows in how much a program writes there, against the moves and cells of each map.

import type { Trial } from "../judge/trial.ts";
import type { NamedMistake } from "./mistake.ts";

const MEND = "Remove that debugging: on a large map it takes far longer than the walk.";
/** A walk must be this many moves times cells to tell a map a step from a line a step. */
const LEAST_WORK = 20_000;
/** A program may go round a loop a few times before it is sure. */
const ROUNDS = 3;

function workOf({ solved: { map, ending } }: Trial): number {
  return ending.length * map.tiles.length;
}

/** The characters that a program writes for each cell at each step, if it does write the map. */
function charactersACell(passed: readonly Trial[]): number | undefined {
  const largest = passed.reduce<Trial | undefined>(
    (most, trial) => most && workOf(most) > workOf(trial) ? most : trial,
    undefined,
  );
  if (!largest || workOf(largest) < LEAST_WORK) return undefined;
  const rate = largest.run.errorLength / workOf(largest);
  return rate > 0.7 ? rate : undefined;
}

/** The mistake, if a run timed out while it was still printing the maps of a walk that ends. */
export function slowDebugging(late: Trial, passed: readonly Trial[]): NamedMistake | undefined {
  const rate = charactersACell(passed);
  if (rate === undefined || late.verdict !== "timeout" || workOf(late) < LEAST_WORK) return;
  const { errorLength } = late.run;
  if (errorLength < LEAST_WORK || errorLength > ROUNDS * rate * workOf(late)) return;
  return {
    id: "map-on-stderr",
    sentence:
      "Your program runs out of time printing the whole map to standard error at each step.",
    mend: MEND,
  };
}

/** A warning for a program that passed in spite of such debugging. */
export function slowDebuggingWarning(passed: readonly Trial[]): string | undefined {
  if (charactersACell(passed) === undefined) return undefined;
  return "Your program seems to print the whole map to standard error at each step, so it may " +
    `run out of time on CodinGame. ${MEND}`;
}

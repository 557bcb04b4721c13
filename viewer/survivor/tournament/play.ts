import {
  type ClassSummary,
  classTournament,
} from "../../../lib/survivor/faults/class_tournament.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { rosterOf, type Setup } from "../../../lib/survivor/scenario/setup.ts";
import type { Work } from "../../shared/workers/task.ts";
import { labThreads } from "../workers/threads.ts";

/** The most games of a setup that can be compared one by one with another's. */
export function mostCompared(setup: Setup): number {
  return Math.floor(LIMITS.outcomes / rosterOf(setup).length);
}

/** The work of a tournament under the fault rules. It keeps each game's outcome if there is room. */
export function playTournament(
  setup: Setup,
  { games, curves }: { games: number; curves: boolean },
): Work<ClassSummary> {
  return (signal, report) =>
    classTournament(setup, {
      games,
      curves,
      outcomes: games <= mostCompared(setup),
      signal,
      pool: labThreads(signal),
      onProgress: (_done, soFar) => report(soFar),
    });
}

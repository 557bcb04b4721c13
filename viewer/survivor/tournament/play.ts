import type { Summary } from "../../../lib/survivor/results/summary.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { rosterOf, type Setup } from "../../../lib/survivor/scenario/setup.ts";
import { tournament } from "../../../lib/survivor/tournament/tournament.ts";
import type { Work } from "../../shared/workers/task.ts";
import { labThreads } from "../workers/threads.ts";

/** The most games of a setup that can be compared one by one with another's. */
export function mostCompared(setup: Setup): number {
  return Math.floor(LIMITS.outcomes / rosterOf(setup).length);
}

/** The work of playing a tournament, which keeps each game's outcome if there is room. */
export function playTournament(
  setup: Setup,
  { games, curves }: { games: number; curves: boolean },
): Work<Summary> {
  return (signal, report) =>
    tournament(setup, {
      games,
      curves,
      outcomes: games <= mostCompared(setup),
      signal,
      players: labThreads(signal).players,
      onProgress: (_done, soFar) => report(soFar),
    });
}

import type { Summary } from "../results/summary.ts";
import { entryName, type Setup } from "../scenario/setup.ts";
import { tournament, type TournamentOptions } from "../tournament/tournament.ts";
import { type EntryFault, forfeitFaults } from "./entry_fault.ts";
import { type RuleOptions, underFaultRules } from "./rules.ts";

/** A tournament's results, with its entries' faults. */
export interface ClassSummary extends Summary {
  /** Those of entries that were left out, in the order that they were found, and then forfeits. */
  readonly faults: readonly EntryFault[];
}

/** How a tournament is played under the fault rules. */
export interface ClassOptions
  extends RuleOptions, Omit<TournamentOptions, "players" | "onProgress"> {
  /** Told after each batch how many games are `done`. It starts over when an entry is put out. */
  readonly onProgress?: (done: number, soFar: () => ClassSummary) => void;
}

/** Plays a tournament on a pool, under the fault rules. */
export async function classTournament(whole: Setup, options: ClassOptions): Promise<ClassSummary> {
  const { result } = await underFaultRules(whole, options, async (setup, leftOut) => {
    const withFaults = (summary: Summary): ClassSummary => ({
      ...summary,
      faults: [...leftOut, ...forfeitFaults(setup, summary.forfeits)],
    });
    return withFaults(
      await tournament(setup, {
        ...options,
        players: options.pool.players,
        onProgress: (done, soFar) => options.onProgress?.(done, () => withFaults(soFar())),
      }),
    );
  });
  return result;
}

/** A setup without the entries that were left out of its tournament. */
export function setupAsPlayed(whole: Setup, { species }: Summary): Required<Setup> {
  const played = new Set(species.map(({ name }) => name));
  const { programs = [] } = whole;
  return { ...whole, programs: programs.filter((entry) => played.has(entryName(entry))) };
}

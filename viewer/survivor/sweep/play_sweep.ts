import { compare, type Comparison } from "../../../lib/survivor/compare/compare.ts";
import { type Sweep, varySetup } from "../../../lib/survivor/compare/vary.ts";
import { type EntryFault, forfeitFaults } from "../../../lib/survivor/faults/entry_fault.ts";
import { underFaultRules } from "../../../lib/survivor/faults/rules.ts";
import type { Setup } from "../../../lib/survivor/scenario/setup.ts";
import { tournament } from "../../../lib/survivor/tournament/tournament.ts";
import type { Work } from "../../shared/workers/task.ts";
import { labThreads } from "../workers/threads.ts";

/** A sweep under way, stopped or ended. */
export interface SweepProgress {
  /** The share of all its games that have been played. */
  readonly share: number;
  /** Those of its values that have had all their games. */
  readonly variants: Comparison["variants"];
  readonly faults: readonly EntryFault[];
}

/** The work of playing so many `games` for each value of a sweep, under the fault rules. */
export function playSweep(whole: Setup, sweep: Sweep, games: number): Work<SweepProgress> {
  return async (signal, report) => {
    const pool = labThreads(signal);
    const { result } = await underFaultRules(whole, { pool }, async (setup, leftOut) => {
      let faults = leftOut;
      const { variants } = await compare(varySetup(setup, [sweep]), {
        games,
        signal,
        players: pool.players,
        async play(setup, options) {
          const summary = await tournament(setup, options);
          faults = [...faults, ...forfeitFaults(setup, summary.forfeits)];
          return summary;
        },
        onProgress: (done, soFar) =>
          report(() => ({
            share: done / (games * sweep.values.length),
            variants: soFar().variants.slice(0, Math.floor(done / games)),
            faults,
          })),
      });
      return { share: 1, variants, faults };
    });
    return result;
  };
}

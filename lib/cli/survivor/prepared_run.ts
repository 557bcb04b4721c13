// What a command that plays games starts with: its setup, and the threads to play it on.

import type { EntryFault } from "../../survivor/faults/entry_fault.ts";
import type { RuleOptions } from "../../survivor/faults/rules.ts";
import type { Program } from "../../survivor/programs/program.ts";
import { checkSetup, type Setup } from "../../survivor/scenario/setup.ts";
import { ThreadPool } from "../../survivor/threads/thread_pool.ts";
import { seedOrFresh } from "../framework/flags.ts";
import { type EntryFlags, readScenarioOperand } from "./inputs.ts";
import { plainThreads, type Workload } from "./threads/choose_threads.ts";

/** A setup and its threads. Pass it to `underFaultRules`, and declare it with `using`. */
export interface PreparedRun extends RuleOptions, Disposable {
  /** It has the entries that compiled. */
  readonly setup: Required<Setup>;
  /** The entries that were asked for beside the setup's own, and that compiled. */
  readonly tried: readonly Program[];
  /** The faults of the entries that did not. */
  readonly faults: readonly EntryFault[];
  /** Gives each fault its replay command. They must be in the order that they were found. */
  withReplays(faults: readonly EntryFault[], tried?: Program): EntryFault[];
  /** After the games, names the entries whose results would not repeat. */
  noteUnrepeatable(): Promise<void>;
}

/** What a command will play, beside what its flags say. */
export interface RunOptions extends Workload {
  /** Paths of more entries, which are compiled but not put in the setup. */
  readonly tried?: readonly string[];
}

/** Reads and compiles what a command is to play. A seed is picked last, so a refusal stands alone. */
export async function prepareRun(
  operand: string,
  flags: EntryFlags & { readonly seed?: number },
  options: RunOptions,
): Promise<PreparedRun> {
  const scenario = readScenarioOperand(operand);
  if (flags.species || flags.without || options.tried) {
    const { prepareClass } = await import("./entries/prepare_class.ts");
    return await prepareClass({ operand, scenario, ...flags }, options);
  }
  const setup = { ...checkSetup({ scenario, seed: 0 }), seed: seedOrFresh(flags.seed) };
  const pool = new ThreadPool(plainThreads(setup, options));
  return {
    setup,
    pool,
    tried: [],
    faults: [],
    withReplays: () => [],
    noteUnrepeatable: async () => {},
    [Symbol.dispose]: () => pool.close(),
  };
}

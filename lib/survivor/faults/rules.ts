// The fault of a run's only programmed species ends the run. In a class, which is a run with
// several, faults are results: an entry that does not load is left out, one that throws forfeits
// that game, and one that passes a limit is left out of a run that starts again.

import { InputError } from "../../input_error.ts";
import { printable } from "../../text.ts";
import type { Program } from "../programs/program.ts";
import { ProgramError } from "../programs/program_error.ts";
import { boardOf, checkSetup, type Setup } from "../scenario/setup.ts";
import type { ThreadPool } from "../threads/thread_pool.ts";
import { type EntryFault, faultInGame, notEntered } from "./entry_fault.ts";

/** What came of work on a setup. */
export interface Outcome<Result> {
  readonly result: Result;
  /** The setup without the entries that were left out. */
  readonly setup: Required<Setup>;
  /** Those entries' faults, in the order that they were found. Forfeits are in `result`. */
  readonly faults: readonly EntryFault[];
}

/** Where a run is played, and who follows it. */
export interface RuleOptions {
  readonly pool: ThreadPool;
  /** The faults of entries that are left out of the setup already. */
  readonly faults?: readonly EntryFault[];
  /** Told of each further entry that is left out. */
  readonly onLeftOut?: (fault: EntryFault) => void;
}

/** The fault of an entry for which a job was refused with `error`. Any other error is thrown. */
export function faultOf(entry: Program, error: unknown): EntryFault {
  if (!(error instanceof InputError)) throw error;
  if (error instanceof ProgramError) {
    const { fault } = error;
    return fault.failedToLoad ? notEntered(entry, fault) : faultInGame(entry, fault);
  }
  const cause = error.message.replace(`${printable(entry.file)}: `, "");
  return notEntered(entry, { cause, line: error.place?.line });
}

/** Loads an entry and makes one animal. A constructor that throws is left for the games to judge. */
async function loadingFault(
  entry: Program,
  { setup, pool, thread }: { setup: Setup; pool: ThreadPool; thread: number },
): Promise<EntryFault | undefined> {
  if (entry.foreignId !== undefined) return;
  const scenario = { ...boardOf(setup), turns: 1, species: [], programmedCount: 1 };
  try {
    const alone = { scenario, seed: setup.seed, programs: [entry] };
    await pool.run("load", { setup: alone }, { thread, isPreparation: true });
  } catch (error) {
    const fault = faultOf(entry, error);
    if (fault.kind !== "forfeit") return fault;
  }
}

/** The refusal of a run whose entries all have these faults. */
export function noEntryLeft(faults: readonly EntryFault[]): InputError {
  const messages = faults.map(({ message }) => message);
  return new InputError(["No entry is left to play.", ...messages].join("\n"));
}

/** Does `work`, which plays a setup on the pool, and again without each entry that is put out. */
export async function underFaultRules<Result>(
  whole: Setup,
  { pool, faults: earlier = [], onLeftOut }: RuleOptions,
  work: (setup: Required<Setup>, leftOut: readonly EntryFault[]) => Promise<Result>,
): Promise<Outcome<Result>> {
  let setup = { programs: [], ...whole } as Required<Setup>;
  const faults = [...earlier];
  pool.hasSeveralEntries ||= (whole.programs?.length ?? 0) + faults.length > 1;

  function leaveOut(entry: Program, fault: EntryFault): void {
    setup = { ...setup, programs: setup.programs.filter((other) => other !== entry) };
    faults.push(fault);
    onLeftOut?.(fault);
  }

  if (pool.hasSeveralEntries) {
    const entries = setup.programs;
    const found = await Promise.all(
      entries.map((entry, i) => loadingFault(entry, { setup, pool, thread: i % pool.size })),
    );
    found.forEach((fault, i) => fault && leaveOut(entries[i], fault));
  }
  while (true) {
    if (faults.length > 0 && setup.programs.length + setup.scenario.species.length === 0) {
      throw noEntryLeft(faults);
    }
    setup = checkSetup(setup);
    try {
      return { result: await work(setup, faults), setup, faults };
    } catch (error) {
      const isEntry = error instanceof ProgramError && setup.programs.includes(error.entry);
      if (!pool.hasSeveralEntries || !isEntry) throw error;
      leaveOut(error.entry, faultOf(error.entry, error));
    }
  }
}

// Prepares a run that has programmed species.

import { InputError } from "../../../input_error.ts";
import { suggest } from "../../../suggest.ts";
import type { Program } from "../../../survivor/programs/program.ts";
import type { Scenario } from "../../../survivor/scenario/scenario.ts";
import { checkSetup, entryName } from "../../../survivor/scenario/setup.ts";
import { nameKey } from "../../../survivor/scenario/species.ts";
import { EntryRecords } from "../../../survivor/threads/entry_records.ts";
import { ThreadPool } from "../../../survivor/threads/thread_pool.ts";
import { quote } from "../../../text.ts";
import { seedOrFresh } from "../../framework/flags.ts";
import type { PreparedRun, RunOptions } from "../prepared_run.ts";
import type { EntryFlags } from "../inputs.ts";
import {
  noteDisqualified,
  notePassedOver,
  notePrinted,
  noteUnrepeatable,
} from "../print/entries.ts";
import { sandboxThreads } from "../threads/choose_threads.ts";
import type { SandboxJobs } from "../threads/sandbox.ts";
import { ForeignHandIns } from "./foreign_hand_ins.ts";
import type { HandIn } from "./hand_in.ts";
import { findHandIns } from "./hand_ins.ts";
import { compileAll, compileFault, readHandIn } from "./compile.ts";
import { replayCommand } from "./replay_command.ts";

interface Request extends EntryFlags {
  /** The scenario, as it was named. */
  readonly operand: string;
  readonly scenario: Scenario;
  readonly seed?: number;
}

function entriesAt(paths: readonly string[], scenario: Scenario): HandIn[] {
  const { entries, passedOver } = findHandIns(paths, scenario.species.map(({ name }) => name));
  notePassedOver(passedOver);
  return entries;
}

function leaveOut(entries: readonly HandIn[], names: readonly string[]): HandIn[] {
  const known = entries.map(({ name }) => name);
  const unknown = names.find((name) => !known.map(nameKey).includes(nameKey(name)));
  if (unknown !== undefined) {
    const mend = known.length > 0 ? suggest(unknown, known) : "Add entries with --species.";
    throw new InputError(`There is no entry ${quote(unknown)} to leave out. ${mend}`);
  }
  return entries.filter(({ name }) => !names.map(nameKey).includes(nameKey(name)));
}

/** Finds, reads and compiles a command's entries, on the threads that will play them. */
export async function prepareClass(request: Request, options: RunOptions): Promise<PreparedRun> {
  const { operand, scenario, species = [], without = [], trust = false } = request;
  const given = entriesAt(species, scenario);
  const entered = leaveOut(given, without);
  const tried = entriesAt(options.tried ?? [], scenario);
  if (entered.length > 0 || tried.length === 0) {
    checkSetup({ scenario, seed: 0, programs: entered.map((each) => ({ ...each, source: "" })) });
  }
  const handIns = [...entered, ...tried].map(readHandIn);

  using cleanUp = new DisposableStack();
  const records = new EntryRecords(notePrinted);
  const hasForeign = trust && handIns.some(({ language }) => language);
  const foreign = hasForeign ? cleanUp.use(new ForeignHandIns(records)) : undefined;
  const threads = await sandboxThreads(options, { cleanUp, foreign });
  const pool = new ThreadPool<SandboxJobs>(threads, { records });
  cleanUp.defer(() => pool.close());
  pool.hasSeveralEntries = given.length + tried.length > 1;

  const outcomes = await compileAll(handIns, { pool, scenario, foreign });
  if (!pool.hasSeveralEntries && outcomes[0] instanceof InputError) throw outcomes[0];
  const isProgram = (outcome: unknown): outcome is Program => !(outcome instanceof InputError);
  const seed = seedOrFresh(request.seed);
  const played = { scenario: operand, seed, species, without, trust, handIns };
  const resources = cleanUp.move();
  return {
    setup: { scenario, seed, programs: outcomes.slice(0, entered.length).filter(isProgram) },
    tried: outcomes.slice(entered.length).filter(isProgram),
    faults: outcomes.flatMap((each, i) => isProgram(each) ? [] : compileFault(handIns[i], each)),
    pool,
    onLeftOut: noteDisqualified,
    withReplays(faults, tried) {
      const handIn = tried && handIns.find(({ file }) => file === tried.file);
      const more = handIn ? [`${entryName(tried)}=${handIn.path}`] : [];
      const options = { faults, played: { ...played, species: [...species, ...more] } };
      return faults.map((fault) => ({ ...fault, replay: replayCommand(fault, options) }));
    },
    noteUnrepeatable: async () => (await foreign?.unrepeatable())?.forEach(noteUnrepeatable),
    [Symbol.dispose]: () => resources.dispose(),
  };
}

// A comparison under the fault rules. Every variant must face the same field, so when an entry of the
// field is put out, all start again. An entry that is being tried only loses its own variants.

import { classTournament } from "../faults/class_tournament.ts";
import type { EntryFault } from "../faults/entry_fault.ts";
import { noEntryLeft, type RuleOptions } from "../faults/rules.ts";
import type { Program } from "../programs/program.ts";
import { entryName, type Setup } from "../scenario/setup.ts";
import { compare, type CompareOptions, type Comparison } from "./compare.ts";
import { type Sweep, varySetup } from "./vary.ts";

/** An entry to try, last in the field, and what results call it. Entries may share a name. */
export interface Trial {
  readonly label: string;
  readonly entry: Program;
}

/** A fault, and the trial that it came in. An entry that was tried goes by its label. */
export interface TrialFault extends EntryFault {
  readonly trial?: Trial;
}

/** What to compare, and where. */
export interface ClassCompareOptions extends RuleOptions {
  readonly games: number;
  readonly trials: readonly Trial[];
  readonly sweeps: readonly Sweep[];
  /** Told the share of the games that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Ends a variant's tournament, which would otherwise go on without the entry. */
class PutOut extends Error {
  readonly fault: TrialFault;

  constructor(fault: TrialFault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** Plays a variant for each trial and each combination of settings. */
export async function classComparison(
  field: Required<Setup>,
  options: ClassCompareOptions,
): Promise<Comparison & { faults: TrialFault[] }> {
  const { pool, games, trials, sweeps, faults: earlier = [] } = options;
  const variants = (trials.length > 0 ? trials : [undefined]).flatMap((trial) => {
    const programs = [...field.programs, ...trial ? [trial.entry] : []];
    return varySetup({ ...field, programs }, sweeps).map(({ name, settings, setup }) => ({
      name: [trial?.label, name].filter(Boolean).join(", "),
      settings: { ...trial && { try: trial.label }, ...settings },
      setup,
    }));
  });
  const ofTried: TrialFault[] = [];
  const forfeits: TrialFault[] = [];

  const play: CompareOptions["play"] = async (setup, tournamentOptions) => {
    const trial = trials.find(({ entry }) => entry === setup.programs?.at(-1));
    if (ofTried.some((fault) => fault.trial === trial)) return undefined;
    const isTried = ({ species }: EntryFault): boolean =>
      trial !== undefined && species === entryName(trial.entry);
    const inTrial = (fault: EntryFault): TrialFault => ({
      ...fault,
      trial,
      species: isTried(fault) ? trial!.label : fault.species,
    });
    try {
      const onLeftOut = (fault: EntryFault): never => {
        throw new PutOut(fault);
      };
      const summary = await classTournament(setup, { ...tournamentOptions, pool, onLeftOut });
      forfeits.push(...summary.faults.map(inTrial));
      return summary;
    } catch (error) {
      if (!(error instanceof PutOut)) throw error;
      if (!isTried(error.fault)) throw new PutOut(inTrial(error.fault));
      ofTried.push(inTrial(error.fault));
    }
  };

  try {
    const comparison = await compare(variants, {
      games,
      play,
      onProgress: (done) => options.onProgress?.(done / (games * variants.length)),
    });
    const faults = [...earlier, ...ofTried, ...forfeits];
    if (comparison.variants.length > 0) return { ...comparison, faults };
    throw noEntryLeft(faults);
  } catch (error) {
    if (!(error instanceof PutOut)) throw error;
    const { fault } = error;
    options.onLeftOut?.(fault);
    const programs = field.programs.filter((entry) => entryName(entry) !== fault.species);
    return classComparison({ ...field, programs }, { ...options, faults: [...earlier, fault] });
  }
}

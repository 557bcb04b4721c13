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
export interface Candidate {
  readonly label: string;
  readonly entry: Program;
}

/** A fault, and the candidate that it came in. An entry that was tried goes by its label. */
export interface CandidateFault extends EntryFault {
  readonly candidate?: Candidate;
}

/** What to compare, and where. */
export interface ClassCompareOptions extends RuleOptions {
  readonly games: number;
  readonly candidates: readonly Candidate[];
  readonly sweeps: readonly Sweep[];
  /** Told the share of the games that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Ends a variant's tournament, which would otherwise go on without the entry. */
class PutOut extends Error {
  readonly fault: CandidateFault;

  constructor(fault: CandidateFault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** Plays a variant for each candidate and each combination of settings. */
export async function classComparison(
  field: Required<Setup>,
  options: ClassCompareOptions,
): Promise<Comparison & { faults: CandidateFault[] }> {
  const { pool, games, candidates, sweeps, faults: earlier = [] } = options;
  const variants = (candidates.length > 0 ? candidates : [undefined]).flatMap((candidate) => {
    const programs = [...field.programs, ...candidate ? [candidate.entry] : []];
    return varySetup({ ...field, programs }, sweeps).map(({ name, settings, setup }) => ({
      name: [candidate?.label, name].filter(Boolean).join(", "),
      settings: { ...candidate && { try: candidate.label }, ...settings },
      setup,
    }));
  });
  const ofTried: CandidateFault[] = [];
  const forfeits: CandidateFault[] = [];

  const play: CompareOptions["play"] = async (setup, tournamentOptions) => {
    const candidate = candidates.find(({ entry }) => entry === setup.programs?.at(-1));
    if (ofTried.some((fault) => fault.candidate === candidate)) return undefined;
    const isTried = ({ species }: EntryFault): boolean =>
      candidate !== undefined && species === entryName(candidate.entry);
    const withCandidate = (fault: EntryFault): CandidateFault => ({
      ...fault,
      candidate,
      species: isTried(fault) ? candidate!.label : fault.species,
    });
    try {
      const onLeftOut = (fault: EntryFault): never => {
        throw new PutOut(fault);
      };
      const summary = await classTournament(setup, { ...tournamentOptions, pool, onLeftOut });
      forfeits.push(...summary.faults.map(withCandidate));
      return summary;
    } catch (error) {
      if (!(error instanceof PutOut)) throw error;
      if (!isTried(error.fault)) throw new PutOut(withCandidate(error.fault));
      ofTried.push(withCandidate(error.fault));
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

// The command that shows a fault again.

import type { EntryFault } from "../../../survivor/faults/entry_fault.ts";
import { programName } from "../../../survivor/scenario/setup.ts";
import { formatCommandLine } from "../../terminal/shell.ts";
import type { HandIn } from "./hand_in.ts";

/** What a command was asked to play. */
export interface Played {
  readonly scenario: string;
  readonly seed: number;
  readonly species: readonly string[];
  readonly without: readonly string[];
  readonly trust: boolean;
  readonly handIns: readonly HandIn[];
}

/** A flag and its value, joined if the value could be taken for another flag. */
function flag(name: string, value: string | number): string[] {
  return String(value).startsWith("-") ? [`${name}=${value}`] : [name, String(value)];
}

/**
 * The command for one of `faults`, which are in the order that they were found. A game goes the same
 * way only with the same rivals, so it leaves out those that had been disqualified.
 */
export function replayCommand(
  fault: EntryFault,
  { faults, played }: { faults: readonly EntryFault[]; played: Played },
): string | undefined {
  const start = ["gridgames", "survivor", "run", played.scenario];
  const end = [...played.trust ? ["--trust"] : [], ...flag("--seed", played.seed)];
  if (fault.game === undefined) {
    const { name, path, file, language, problem } = played.handIns.find(({ name }) =>
      name === fault.species
    )!;
    if (problem || (language && !played.trust)) return undefined;
    const entry = path === file && name === programName(file) ? file : `${name}=${path}`;
    return formatCommandLine([...start, ...flag("--species", entry), ...end]);
  }
  const earlier = fault.kind === "forfeit" ? faults : faults.slice(0, faults.indexOf(fault));
  const disqualified = earlier.filter(({ kind }) => kind === "disqualified");
  const without = [...played.without, ...disqualified.map(({ species }) => species)];
  return formatCommandLine([
    ...start,
    ...played.species.flatMap((each) => flag("--species", each)),
    ...without.flatMap((name) => flag("--without", name)),
    ...end,
    ...flag("--game", fault.game),
  ]);
}

// What commands say about programmed species: their faults, and what they print.

import {
  describeEffect,
  type EntryFault,
  joinFaults,
} from "../../../survivor/faults/entry_fault.ts";
import type { Printed } from "../../../survivor/threads/entry_records.ts";
import { plural, printable } from "../../../text.ts";
import { print, printNote } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { paint } from "../../terminal/style.ts";

function note(lines: readonly string[]): void {
  clearProgress();
  printNote(lines.map(printable).join("\n"));
}

/** Shows what a species printed, as text. */
export function notePrinted({ species, text, game, turn, isLast }: Printed): void {
  const label = `[${species}, game ${game}, ${turn < 0 ? "start" : `turn ${turn}`}]`;
  note(text.trimEnd().split("\n").map((line) => `${label} ${line}`));
  if (isLast) note([`What ${species} prints from here on is left out.`]);
}

/** Names the files and folders that are part of no entry. */
export function notePassedOver(paths: readonly string[]): void {
  if (paths.length === 0) return;
  const hasFolder = paths.some((path) => /[/\\]$/.test(path));
  const mend = "Beside loose programs, a subfolder is entered only by --species NAME=FOLDER.";
  note([
    "Passed over, as part of no entry:",
    ...paths.map((path) => `  ${path}`),
    ...hasFolder ? [mend] : [],
  ]);
}

/** Says why the games start again. */
export function noteDisqualified({ species, kind }: EntryFault): void {
  if (kind === "disqualified") {
    note([`${species} is disqualified. The games start over without it.`]);
  }
}

/** Names an entry in another language that ignores the seed. */
export function noteUnrepeatable(name: string): void {
  note([`${name} does not repeat for a seed. Seed its random numbers from GRIDGAMES_SEED.`]);
}

/** Faults as `--json` gives them. */
export function faultsJson(faults: readonly EntryFault[]): object[] {
  return joinFaults(faults).map(({ species, kind, games, message }) => ({
    species,
    kind,
    games,
    message,
  }));
}

/**
 * Lists faults under a command's results, or on standard error if those are data. Returns the
 * command's exit code.
 */
export function printFaults(
  faults: readonly EntryFault[],
  { isData }: { isData: boolean | undefined },
): number {
  if (faults.length === 0) return 0;
  const joined = joinFaults(faults);
  const lines = joined.flatMap((fault) => [
    `${fault.species}: ${describeEffect(fault)}`,
    `  ${fault.message}`,
    ...fault.replay ? [`  ${fault.replay}`] : [],
  ]).map(printable);
  const heading = plural(joined.length, "fault");
  if (isData) printNote([heading, ...lines].join("\n"));
  else print(["", paint("bold", heading), ...lines].join("\n"));
  return 1;
}

// The operand and flags that Survivor's commands share.

import { InputError, within } from "../../input_error.ts";
import { closest, suggest } from "../../suggest.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import {
  builtInScenario,
  parseScenario,
  type Scenario,
  SCENARIOS,
} from "../../survivor/scenario/scenario.ts";
import { rosterOf } from "../../survivor/scenario/setup.ts";
import { nameKey } from "../../survivor/scenario/species.ts";
import { listOf, printable, quote } from "../../text.ts";
import { readStrictText, sourceName } from "../system/files.ts";
import { type Flag, repeatable, toggle, valued, wholeNumber } from "../framework/flags.ts";
import { isGranted } from "../system/permissions.ts";
import type { PreparedRun } from "./prepared_run.ts";

/** `[SCENARIO]` */
export const SCENARIO = { usage: "[SCENARIO]", min: 0, max: 1 } as const;

/** The flags that choose the programmed species. */
export const ENTRY_FLAGS: { [Name in keyof EntryFlags]-?: Flag<NonNullable<EntryFlags[Name]>> } = {
  species: repeatable(
    "[NAME=]FILE",
    "Add a programmed species; repeat the flag, or name a folder, for several",
  ),
  trust: toggle("Compile and run species in other languages, with all your rights"),
  without: repeatable("NAME", "Leave out this programmed species; repeat the flag for several"),
};

/** The values of `ENTRY_FLAGS`. */
export interface EntryFlags {
  readonly species?: string[];
  readonly trust?: boolean;
  readonly without?: string[];
}

/** `--workers N` */
export const WORKERS: Flag<number> = wholeNumber(
  "Threads to play on (default: one a core); results do not depend on it",
  { min: 1, max: 1024 },
);

/** `--deaths NAME`. Pass its value to `speciesNamed`. */
export function deathsFlag(help: string): Flag<string> {
  return valued({ placeholder: "NAME", help }, (text) => text);
}

/** The name of the species that was meant, which may be an entry that has been left out. */
export function speciesNamed(typed: string, { setup, faults }: PreparedRun): string {
  const names = [
    ...rosterOf(setup).map(({ name }) => name),
    ...faults.map(({ species }) => species),
  ];
  const name = names.find((name) => nameKey(name) === nameKey(typed.trim()));
  if (name !== undefined) return name;
  throw new InputError(
    `There is no species ${quote(typed)} here. ${suggest(typed, names.map(printable))}`,
  );
}

/** Whether an operand that is no built-in name is a mistyped one, rather than a path. */
function isMistypedName(operand: string): boolean {
  if (!/^\w[\w -]*$/.test(operand)) return false;
  if (!isGranted({ name: "read", path: operand })) {
    return closest(operand, Object.keys(SCENARIOS)) !== undefined;
  }
  try {
    Deno.statSync(operand);
    return false;
  } catch {
    return true;
  }
}

/** Reads the scenario that `[SCENARIO]` names. */
export function readScenarioOperand(operand: string): Scenario {
  const builtIn = builtInScenario(operand);
  if (builtIn) return builtIn;
  if (/\.m?[jt]s$/i.test(operand)) {
    const mend = "Give --species before each such file, or once before their folder.";
    throw new InputError(`${sourceName(operand)} is a species, not a scenario. ${mend}`);
  }
  if (isMistypedName(operand)) {
    const names = Object.keys(SCENARIOS), likely = closest(operand, names);
    const mend = likely
      ? `Did you mean ${quote(likely)}?`
      : `Use ${listOf([...names, "a JSON file"], "or")}.`;
    throw new InputError(`There is no scenario or file ${quote(operand)}. ${mend}`);
  }
  const text = readStrictText(operand, { name: "A scenario", megabytes: LIMITS.megabytes });
  return within(sourceName(operand), () => parseScenario(text));
}

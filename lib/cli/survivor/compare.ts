import { InputError } from "../../input_error.ts";
import {
  type Candidate,
  type CandidateFault,
  classComparison,
} from "../../survivor/compare/class_comparison.ts";
import type { SettingValue, Sweep } from "../../survivor/compare/vary.ts";
import { noEntryLeft } from "../../survivor/faults/rules.ts";
import { comparisonCsv } from "../../survivor/results/csv.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import { entryName, rosterOf } from "../../survivor/scenario/setup.ts";
import { nameKey } from "../../survivor/scenario/species.ts";
import { USUAL_GAMES } from "../../survivor/tournament/tournament.ts";
import { formatCount, printableJson, quote } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import {
  type Flag,
  FORCE,
  OUT,
  repeatable,
  SEED,
  toggle,
  wholeNumber,
} from "../framework/flags.ts";
import { withResultFile } from "../system/output_files.ts";
import { print, printLines } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { type PreparedRun, prepareRun } from "./prepared_run.ts";
import { ENTRY_FLAGS, SCENARIO, WORKERS } from "./inputs.ts";
import { comparisonJson, formatComparison } from "./print/comparison.ts";
import { faultsJson, printFaults } from "./print/entries.ts";

const NOTHING_TO_COMPARE =
  "There is nothing to compare. Give --try OLD --try NEW, or --vary KEY=A,B.";

function parseValue(text: string): SettingValue {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (/^0\d\d$|^[1-9]\d{0,2}\.000$/.test(text)) {
    throw new InputError(
      `In --vary, ${quote(text)} may be part of a number. Write thousands as 1000.`,
    );
  }
  return /^-?\d[\d_]*(\.\d+)?$/.test(text) ? Number(text.replaceAll("_", "")) : text;
}

const VARY: Flag<Sweep[]> = {
  placeholder: "KEY=A,B,C",
  help: "Give a setting each of these values; repeat the flag for a grid",
  parse(text, name, earlier = []) {
    const [, key, list = ""] = /^(.+)=(.*)$/s.exec(text) ?? [];
    const values = list.split(",").map((value) => value.trim());
    if (values.includes("")) {
      throw new InputError(
        `${name} must be KEY=A,B,C, as in lion.count=50,100, not ${quote(text)}.`,
      );
    }
    return [...earlier, { key, values: values.map(parseValue) }];
  },
};

/** Each entry to try goes by its name or, if that is shared, by its path. */
function candidatesOf({ setup, tried }: PreparedRun): Candidate[] {
  const inField = new Set(rosterOf(setup).map(({ name }) => nameKey(name)));
  const entries = tried.map((entry) => {
    const name = entryName(entry);
    return { ...entry, name: inField.has(nameKey(name)) ? `${name} (tried)` : name };
  });
  const labels = entries.map(({ name, file }) =>
    entries.filter((other) => other.name === name).length > 1 ? file : name
  );
  return entries.map((entry, i) => {
    const copies = labels.slice(0, i).filter((label) => label === labels[i]).length;
    return { label: copies > 0 ? `${labels[i]} (${copies + 1})` : labels[i], entry };
  });
}

/** Gives the faults in games their replay commands, which enter the species that was being tried. */
function withReplays(faults: readonly CandidateFault[], prepared: PreparedRun): CandidateFault[] {
  const ofField = faults.filter(({ species, candidate }) => species !== candidate?.label);
  return faults.map((fault) => {
    if (fault.game === undefined) return fault;
    const found = ofField.includes(fault) ? ofField : [...ofField, fault];
    return prepared.withReplays(found, fault.candidate?.entry)[found.indexOf(fault)];
  });
}

/** Plays the variants, and prints the results. Returns the exit code. */
async function compareIn(
  prepared: PreparedRun,
  flags: { games: number; try?: string[]; vary: Sweep[]; json?: boolean; csv?: boolean },
): Promise<number> {
  const { games, vary: sweeps, json, csv } = flags;
  const candidates = candidatesOf(prepared);
  if (flags.try && candidates.length === 0) throw noEntryLeft(prepared.faults);
  if (
    candidates.length + prepared.faults.length < 2 &&
    sweeps.every(({ values }) => values.length < 2)
  ) {
    throw new InputError(NOTHING_TO_COMPARE);
  }
  using progress = new Progress("Comparing");
  const onProgress = (share: number): void => progress.update(share);
  const options = { ...prepared, games, candidates, sweeps, onProgress };
  const comparison = await classComparison(prepared.setup, options);
  progress[Symbol.dispose]();

  // No command replays a game whose scenario was varied.
  const faults = sweeps.length > 0 ? comparison.faults : withReplays(comparison.faults, prepared);
  const listed = faults.length > 0 && { faults: faultsJson(faults) };
  if (csv) printLines(comparisonCsv(comparison));
  else if (json) print(printableJson({ ...comparisonJson(comparison), ...listed }));
  else print(formatComparison(comparison, { ofTried: candidates.length > 0 }));
  await prepared.noteUnrepeatable();
  return printFaults(faults, { isData: json || csv });
}

/** `gridgames survivor compare` */
export const command: Command = defineCommand({
  about: `Plays variants on the same seeds, and gives each one's difference from the first, with a
    paired 95% interval and a verdict. SCENARIO is classic (the default), original, wild, contest, a JSON
    file, or - for standard input.

    The keys of --vary are width, height, side (both), turns, anonymous, programmedCount, and for a
    species of the scenario NAME.count, NAME.move, NAME.attack and NAME.attack.rock, .paper or
    .scissors.`,
  operands: SCENARIO,
  flags: {
    try: repeatable(
      "[NAME=]FILE",
      "Enter this species in a variant; repeat the flag, or name a folder",
    ),
    vary: VARY,
    seed: SEED,
    games: wholeNumber(`How many games each variant plays (default ${formatCount(USUAL_GAMES)})`, {
      min: 1,
      max: LIMITS.outcomes,
    }),
    ...ENTRY_FLAGS,
    workers: WORKERS,
    json: toggle("Print the results as JSON"),
    csv: toggle("Print the results as CSV, a row for each species of each variant"),
    out: OUT,
    force: FORCE,
  },
  exclusive: [["json", "csv"]],
  examples: [
    "gridgames survivor compare wild --try old/wolf.ts --try new/wolf.ts",
    "gridgames survivor compare wild --vary lion.count=100,200,400",
    "gridgames survivor compare --vary side=40,82 --vary turns=100,1000 --csv --out grid.csv",
  ],
  run({ games = USUAL_GAMES, vary = [], workers, ...flags }, [scenario = "classic"]) {
    if (!flags.try && vary.length === 0) throw new InputError(NOTHING_TO_COMPARE);
    return withResultFile(flags, async () => {
      const variants = vary.reduce((product, { values }) => product * values.length, 1);
      const workload = { games: games * variants, workers, writesFile: flags.out !== undefined };
      using prepared = await prepareRun(scenario, flags, { ...workload, tried: flags.try });
      return await compareIn(prepared, { ...flags, games, vary });
    });
  },
});

import { DEFAULT_CASES } from "../../blunder/judge/cases/cases.ts";
import { DEFAULT_SECONDS, judge, STAGE_WORDS } from "../../blunder/judge/judge.ts";
import { InputError } from "../../input_error.ts";
import { listOf, quote } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { SEED, seedOrFresh, toggle, valued, wholeNumber } from "../framework/flags.ts";
import { print, printNote } from "../terminal/output.ts";
import { requirePermissions } from "../system/permissions.ts";
import { Progress } from "../terminal/progress.ts";
import { Compiler } from "../processes/compiler.ts";
import { LANGUAGES } from "../processes/languages.ts";
import { childProgram } from "./child_program.ts";
import { formatJson, formatReport } from "./report.ts";
import { commandForFile } from "./solution_file.ts";

const MOST_SECONDS = 3600;
/** More runs at once would gain little, and a program that hangs while it allocates is costly. */
const MOST_PARALLEL = 8;

function parseSeconds(text: string, name: string): number {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new InputError(
    `${name} must be a number of seconds above 0 and up to 3,600, such as 2.5, not ${quote(text)}.`,
  );
}

/** `gridgames blunder judge` */
export const command: Command = defineCommand({
  about: `Runs your solution on maps that the puzzle allows, simplest first. If it fails, names its
    mistake, with the mend and the simplest map that shows it. The exit code is 0 if it passes and
    1 if it fails.

    FILE may be in JavaScript, TypeScript, ${listOf(LANGUAGES.map(({ name }) => name), "or")}. For
    any other language, give the COMMAND that runs it, which gets the map on its standard input and
    runs with no shell.`,
  operands: { usage: "FILE or -- COMMAND...", min: 1, max: Infinity },
  flags: {
    seed: SEED,
    cases: wholeNumber(`How many maps to try (default ${DEFAULT_CASES})`, { min: 1, max: 100_000 }),
    timeout: valued(
      {
        placeholder: "SECONDS",
        help: `The time allowed for each map (default ${DEFAULT_SECONDS})`,
      },
      parseSeconds,
    ),
    extreme: toggle("End with walks of up to two million moves"),
    json: toggle("Print the verdict as JSON"),
  },
  examples: [
    "gridgames blunder judge solution.py",
    "gridgames blunder judge --seed 7 --cases 2000 --extreme -- ./solution",
  ],
  async run({ seed: given, cases, timeout, extreme, json }, words) {
    requirePermissions("Running your program", [{ name: "run" }]);
    const stray = words.find((word) => /^--(seed|cases|timeout|extreme|json)\b/.test(word));
    if (stray) printNote(`${quote(stray)} goes to your program. The judge's flags go before "--".`);
    const isFile = words.length === 1 && !Deno.args.includes("--");
    using compiler = new Compiler();
    using program = childProgram(isFile ? await commandForFile(words[0], compiler) : words);
    const seed = seedOrFresh(given);
    using progress = new Progress("Judging");
    const runner = {
      program: program.run,
      seconds: timeout ?? DEFAULT_SECONDS,
      parallel: Math.min(navigator.hardwareConcurrency, MOST_PARALLEL),
    };
    const judgement = await judge(runner, {
      seed,
      cases,
      extreme,
      onProgress: (stage, share) => progress.update(share, STAGE_WORDS[stage]),
    });
    progress[Symbol.dispose]();

    const flags = Object.entries({ seed, cases, timeout, extreme }).flatMap(([name, value]) =>
      value === undefined ? [] : value === true ? [`--${name}`] : [`--${name}`, String(value)]
    );
    const repeat = ["gridgames", "blunder", "judge", ...flags, ...isFile ? [] : ["--"], ...words];
    print((json ? formatJson : formatReport)(judgement, { seed, repeat }));
    return judgement.failure ? 1 : 0;
  },
});

import { InputError } from "../../input_error.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import {
  formatPart,
  gamesOf,
  makePart,
  MOST_SHARDS,
  type Shard,
} from "../../survivor/tournament/part.ts";
import { type ClassSummary, classTournament } from "../../survivor/faults/class_tournament.ts";
import { forfeitFaults } from "../../survivor/faults/entry_fault.ts";
import { underFaultRules } from "../../survivor/faults/rules.ts";
import type { Measures } from "../../survivor/tournament/tally.ts";
import { playGames, USUAL_GAMES } from "../../survivor/tournament/tournament.ts";
import { formatCount, plural, quote } from "../../text.ts";
import { parseWholeNumber } from "../../whole_number.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { FORCE, OUT, path, SEED, valued, wholeNumber } from "../framework/flags.ts";
import { withResultFile } from "../system/output_files.ts";
import { catchInterrupt, INTERRUPTED } from "../system/signals.ts";
import { print, printNote } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { type PreparedRun, prepareRun } from "./prepared_run.ts";
import { deathsFlag, ENTRY_FLAGS, SCENARIO, speciesNamed, WORKERS } from "./inputs.ts";
import { printFaults } from "./print/entries.ts";
import { type Format, FORMATS, printSummary, type Results } from "./print/standings.ts";
import type { ReportWriter } from "./report.ts";

function parseShard(text: string, name: string): Shard {
  const [index, of, ...rest] = text.split("/");
  if (of === undefined || rest.length > 0) {
    throw new InputError(
      `${name} must be I/N, as in 2/8 for the second of eight, not ${quote(text)}.`,
    );
  }
  const count = parseWholeNumber(of, { name: `The N of ${name} I/N`, min: 1, max: MOST_SHARDS });
  return {
    index: parseWholeNumber(index, { name: `The I of ${name} I/N`, min: 1, max: count }),
    count,
  };
}

function showGames(progress: Progress, done: number, games: number): void {
  progress.update(done / games, `${formatCount(done)} of ${plural(games, "game")}`);
}

/** Plays a shard, and prints its part. Returns the exit code. */
async function playShard(prepared: PreparedRun, games: number, shard: Shard): Promise<number> {
  const share = gamesOf(shard, games);
  const { result: tally, setup, ...outcome } = await underFaultRules(
    prepared.setup,
    prepared,
    async (setup) => {
      using progress = new Progress("Playing");
      return await playGames({ setup, ...share }, {
        players: prepared.pool.players,
        onProgress: (done) => showGames(progress, done, share.games),
      });
    },
  );
  const faults = prepared.withReplays([...outcome.faults, ...forfeitFaults(setup, tally.forfeits)]);
  print(formatPart(makePart(setup, { games, shard, tally, faults })));
  return printFaults(faults, { isData: true });
}

/** Plays a whole tournament. After Ctrl-C it gives the games so far, if there are any. */
async function playWhole(
  prepared: PreparedRun,
  { games, ...measures }: { games: number } & Measures,
): Promise<Results | undefined> {
  using progress = new Progress("Playing");
  using interrupt = catchInterrupt();
  interrupt.signal.addEventListener("abort", () => prepared.pool.close());
  let soFar: (() => ClassSummary) | undefined;
  const withReplays = (summary: ClassSummary): ClassSummary => ({
    ...summary,
    faults: prepared.withReplays(summary.faults),
  });
  try {
    return withReplays(
      await classTournament(prepared.setup, {
        ...prepared,
        ...measures,
        games,
        onLeftOut(fault): void {
          soFar = undefined;
          prepared.onLeftOut?.(fault);
        },
        onProgress(done, summary): void {
          soFar = summary;
          showGames(progress, done, games);
        },
      }),
    );
  } catch (error) {
    if (!interrupt.signal.aborted) throw error;
    return soFar && { ...withReplays(soFar()), interrupted: true };
  }
}

/** Plays a whole tournament, and prints its results. Returns the exit code. */
async function rank(
  prepared: PreparedRun,
  games: number,
  { report, ...format }: Format & { report?: ReportWriter },
): Promise<number> {
  const deaths = format.deaths === undefined ? undefined : speciesNamed(format.deaths, prepared);
  const results = await playWhole(prepared, {
    games,
    curves: report !== undefined,
    deaths: deaths !== undefined,
  });
  const exitCode = results && printSummary(results, { ...format, deaths });
  if (!results || results.interrupted) {
    printNote(`Interrupted after ${formatCount(results?.games ?? 0)} of ${plural(games, "game")}.`);
  }
  if (!results) return INTERRUPTED;
  const isWhole = report ? await report(prepared, results, games) : !results.interrupted;
  return isWhole ? exitCode! : INTERRUPTED;
}

/** `gridgames survivor tournament` */
export const command: Command = defineCommand({
  about: `Plays many games on all cores, and ranks the species by the share of their animals that
    survive, with 95% intervals. SCENARIO is classic (the default), original, wild, contest, a JSON file, or
    - for standard input.

    With several programmed species, a fault does not end the run: it is listed after the results,
    and the exit code is 1. Ctrl-C prints the games so far.

    To spread a tournament over machines, run each of its shards with the same seed, and join their
    parts with "survivor merge".`,
  operands: SCENARIO,
  flags: {
    seed: SEED,
    games: wholeNumber(`How many games to play (default ${formatCount(USUAL_GAMES)})`, {
      min: 1,
      max: LIMITS.games,
    }),
    ...ENTRY_FLAGS,
    workers: WORKERS,
    shard: valued({
      placeholder: "I/N",
      help: "Play only share I of N of the games, and print it as a JSON part; needs --seed",
    }, parseShard),
    deaths: deathsFlag("Also give the commonest ways in which this species died"),
    ...FORMATS,
    out: OUT,
    report: path("FILE", "Also write a web page of the results, with replays, to hand back"),
    force: FORCE,
  },
  exclusive: [["json", "csv"], ["shard", "csv"], ["shard", "deaths"], ["shard", "report"]],
  examples: [
    "gridgames survivor tournament --games 10000",
    "gridgames survivor tournament wild --species my-wolf.ts --seed 7 --deaths my-wolf",
    "gridgames survivor tournament contest --species hand-ins --trust --report class.html",
    "gridgames survivor tournament --seed 7 --games 1000000 --shard 2/8 --out part-2.json",
  ],
  async run({ games = USUAL_GAMES, shard, workers, ...flags }, [scenario = "classic"]) {
    if (shard && flags.seed === undefined) {
      throw new InputError("--shard needs --seed, and the same one for every shard: --seed 7");
    }
    const report = flags.report === undefined
      ? undefined
      : await (await import("./report.ts")).prepareReport(flags.report, flags);
    return await withResultFile(flags, async () => {
      const workload = { games, workers, writesFile: (flags.out ?? flags.report) !== undefined };
      using prepared = await prepareRun(scenario, flags, workload);
      const exitCode = await (shard
        ? playShard(prepared, games, shard)
        : rank(prepared, games, { ...flags, report }));
      if (exitCode !== INTERRUPTED) {
        await prepared.noteUnrepeatable();
      }
      return exitCode;
    });
  },
});

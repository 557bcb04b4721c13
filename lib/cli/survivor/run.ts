import { listDeaths } from "../../survivor/deaths/deaths.ts";
import { forfeitFaults } from "../../survivor/faults/entry_fault.ts";
import { underFaultRules } from "../../survivor/faults/rules.ts";
import { Game, type GameOptions } from "../../survivor/game.ts";
import { type History, playGame } from "../../survivor/history.ts";
import { replayOf } from "../../survivor/recording.ts";
import { censusCsv } from "../../survivor/results/csv.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import { rosterOf, type Setup } from "../../survivor/scenario/setup.ts";
import type { GameId } from "../../survivor/threads/jobs.ts";
import { formatCount, plural, printable, printableJson } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { FORCE, OUT, SEED, toggle, wholeNumber } from "../framework/flags.ts";
import { withResultFile } from "../system/output_files.ts";
import { print, printLines } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { paint } from "../terminal/style.ts";
import { type PreparedRun, prepareRun } from "./prepared_run.ts";
import { deathsFlag, ENTRY_FLAGS, SCENARIO, speciesNamed } from "./inputs.ts";
import { formatCensus } from "./print/census.ts";
import { deathsCsv, deathsJson, formatDeaths } from "./print/deaths.ts";
import { faultsJson, printFaults } from "./print/entries.ts";

/** Animates a game, and returns whether the user quit before its end. */
async function watchGame(setup: Required<Setup>, options: GameOptions): Promise<boolean> {
  const [{ animate }, { watch }] = await Promise.all([
    import("./print/animation.ts"),
    import("../terminal/watch.ts"),
  ]);
  return (await watch(animate(new Game(setup, options), setup))).quit;
}

interface Flags {
  readonly game: number;
  readonly deaths?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly watch?: boolean;
}

/** What a game shows, in each of the formats. */
interface Output {
  text(title: string): Iterable<string>;
  csv(): Iterable<string>;
  json(): object;
}

function censusOutput(history: History): Output {
  const { turns, species } = history;
  return {
    text: (title) => [formatCensus(history, `${title}, ${plural(turns, "turn")}`)],
    csv: () => censusCsv(history),
    json: () => ({ turns, species }),
  };
}

function deathsOutput(name: string, setup: Setup, replay: GameOptions): Output {
  const species = rosterOf(setup).findIndex((each) => each.name === name);
  const deaths = listDeaths(setup, { ...replay, species });
  const count = `${plural(deaths.length, "death")} of ${printable(name)}`;
  return {
    text: (title) => [paint("bold", `${title}: ${count}`), ...formatDeaths(deaths, setup)],
    csv: () => deathsCsv(deaths, setup),
    json: () => ({ species: name, deaths: deathsJson(deaths, setup) }),
  };
}

/** Has programmed species play in their sandbox, so that this thread can replay their answers. */
async function record({ pool }: PreparedRun, id: GameId): Promise<GameOptions> {
  using progress = new Progress("Playing");
  const recording = await pool.run("record", id, {
    onReached: ({ turn }) => progress.update(turn / id.setup.scenario.turns),
  });
  return await replayOf(recording);
}

/** Plays a game, and prints it. Returns the exit code. */
async function play(prepared: PreparedRun, { game, json, csv, ...flags }: Flags): Promise<number> {
  const victim = flags.deaths === undefined ? undefined : speciesNamed(flags.deaths, prepared);
  const { result: replay, setup, ...outcome } = await underFaultRules(
    prepared.setup,
    prepared,
    async (setup) => setup.programs.length > 0 ? await record(prepared, { setup, game }) : { game },
  );
  if (flags.watch && await watchGame(setup, replay)) return 0;

  const { seed } = setup;
  const history = playGame(setup, replay);
  const faults = prepared.withReplays([
    ...outcome.faults,
    ...forfeitFaults(setup, history.forfeits),
  ]);
  const output = victim === undefined ? censusOutput(history) : deathsOutput(victim, setup, replay);
  const listed = prepared.pool.hasSeveralEntries && { faults: faultsJson(faults) };
  if (json) print(printableJson({ seed, game, ...output.json(), ...listed }));
  else printLines(csv ? output.csv() : output.text(`Game ${formatCount(game)} of seed ${seed}`));
  await prepared.noteUnrepeatable();
  return printFaults(faults, { isData: json || csv });
}

/** `gridgames survivor run` */
export const command: Command = defineCommand({
  about: `Plays one game, and prints a chart of the population and the final census. SCENARIO is
    classic (the default), original, wild, contest, a JSON file, or - for standard input.

    With the seed of a tournament, --game replays any of its games.`,
  operands: SCENARIO,
  flags: {
    seed: SEED,
    game: wholeNumber("Which game of the seed to play (default 1)", {
      min: 1,
      max: LIMITS.games,
      placeholder: "K",
    }),
    ...ENTRY_FLAGS,
    deaths: deathsFlag("List this species' deaths, with the view, the moves and the attacks"),
    json: toggle("Print the final census, or the deaths, as JSON"),
    csv: toggle("Print the census after every turn, or the deaths, as CSV"),
    watch: toggle("Animate the board: Space pauses, + and - change the speed, q quits"),
    out: OUT,
    force: FORCE,
  },
  exclusive: [["json", "csv", "watch"], ["out", "watch"]],
  examples: [
    "gridgames survivor run --watch",
    "gridgames survivor run wild --seed 7 --game 12",
    "gridgames survivor run wild --species my-wolf.ts --deaths my-wolf",
    "gridgames survivor run wild --csv --out census.csv",
  ],
  run: ({ game = 1, ...flags }, [scenario = "classic"]) =>
    withResultFile(flags, async () => {
      const workload = { games: 1, writesFile: flags.out !== undefined };
      using prepared = await prepareRun(scenario, flags, workload);
      return await play(prepared, { ...flags, game });
    }),
});

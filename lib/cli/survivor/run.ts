import { forfeitFaults } from "../../survivor/faults/entry_fault.ts";
import { underFaultRules } from "../../survivor/faults/rules.ts";
import { Game, type GameOptions } from "../../survivor/game.ts";
import { playGame } from "../../survivor/history.ts";
import { replayOf } from "../../survivor/recording.ts";
import { censusCsv } from "../../survivor/results/csv.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import type { Setup } from "../../survivor/scenario/setup.ts";
import { formatCount, plural, printableJson } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { SEED, toggle, wholeNumber } from "../framework/flags.ts";
import { print, printLines } from "../terminal/output.ts";
import { openArena } from "./arena.ts";
import { ENTRY_FLAGS, SCENARIO } from "./inputs.ts";
import { formatCensus } from "./print/census.ts";
import { faultsJson, printFaults } from "./print/entries.ts";

/** Animates a game, and returns whether the user quit before its end. */
async function watchGame(setup: Required<Setup>, options: GameOptions): Promise<boolean> {
  const [{ animate }, { watch }] = await Promise.all([
    import("./print/animation.ts"),
    import("../terminal/watch.ts"),
  ]);
  return (await watch(animate(new Game(setup, options), setup))).quit;
}

/** `gridgames survivor run` */
export const command: Command = defineCommand({
  about: `Plays one game, and prints a chart of the population and the final census. SCENARIO is
    classic (the default), original, wild, a JSON file, or - for standard input.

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
    json: toggle("Print the final census as JSON"),
    csv: toggle("Print the census after every turn as CSV"),
    watch: toggle("Animate the board: Space pauses, + and - change the speed, q quits"),
  },
  exclusive: [["json", "csv", "watch"]],
  examples: [
    "gridgames survivor run --watch",
    "gridgames survivor run wild --seed 7 --game 12",
    "gridgames survivor run wild --species my-wolf.ts --csv > census.csv",
  ],
  async run({ game = 1, ...flags }, [scenario = "classic"]) {
    using arena = await openArena(scenario, flags, { games: 1 });
    // Programmed species play in their sandbox, and this thread replays what they answered.
    const { result: replay, setup, ...outcome } = await underFaultRules(
      arena.setup,
      arena,
      async (setup) =>
        setup.programs.length > 0
          ? replayOf(await arena.pool.run("record", { setup, game }))
          : { game },
    );
    if (flags.watch && await watchGame(setup, replay)) return;

    const history = playGame(setup, replay);
    const { seed } = setup;
    const { turns, species, forfeits } = history;
    const faults = arena.withReplays([...outcome.faults, ...forfeitFaults(setup, forfeits)]);
    if (flags.csv) printLines(censusCsv(history));
    else if (flags.json) {
      print(
        printableJson({
          seed,
          game,
          turns,
          species,
          ...arena.pool.isClass && { faults: faultsJson(faults) },
        }),
      );
    } else {
      const title = `Game ${formatCount(game)} of seed ${seed}, ${plural(turns, "turn")}`;
      print(formatCensus(history, title));
    }
    await arena.noteUnrepeatable();
    return printFaults(faults, { isData: flags.json || flags.csv });
  },
});

import { censusCsv } from "../../survivor/results/csv.ts";
import { Game } from "../../survivor/game.ts";
import { type History, playGame } from "../../survivor/history.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import type { Setup } from "../../survivor/scenario/setup.ts";
import { formatCount, plural, printableJson } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { SEED, toggle, wholeNumber } from "../framework/flags.ts";
import { print, printLines } from "../terminal/output.ts";
import { formatCensus } from "./print/census.ts";
import { readSetup, SCENARIO, SPECIES_FILES } from "./inputs.ts";

/** Animates a game, and returns whether the user quit before its end. */
async function watchGame(setup: Required<Setup>, game: number): Promise<boolean> {
  const [{ animate }, { watch }] = await Promise.all([
    import("./print/animation.ts"),
    import("../terminal/watch.ts"),
  ]);
  const host = setup.programs.length > 0
    ? { compile: (await import("./sandbox.ts")).contextCompiler() }
    : undefined;
  return (await watch(animate(new Game(setup, { game, host }), setup))).quit;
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
    species: SPECIES_FILES,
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
    const setup = await readSetup(scenario, flags), { seed } = setup;
    // Programmed species play the whole game under guard first. Only then are they safe to replay
    // on this thread, since the same game cannot go another way.
    let history: History | undefined = setup.programs.length > 0
      ? await (await import("./threads.ts")).playGuarded(setup, game)
      : undefined;
    if (flags.watch && await watchGame(setup, game)) return;
    history ??= playGame(setup, { game });

    const { turns, species } = history;
    if (flags.csv) return printLines(censusCsv(history));
    if (flags.json) return print(printableJson({ seed, game, turns, species }));
    print(
      formatCensus(history, `Game ${formatCount(game)} of seed ${seed}, ${plural(turns, "turn")}`),
    );
  },
});

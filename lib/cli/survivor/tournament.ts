import { InputError } from "../../input_error.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import {
  formatPart,
  gamesOf,
  makePart,
  MOST_SHARDS,
  type Shard,
} from "../../survivor/tournament/part.ts";
import type { Setup } from "../../survivor/scenario/setup.ts";
import { summarize } from "../../survivor/results/summary.ts";
import type { Tally } from "../../survivor/tournament/tally.ts";
import { playGames, USUAL_GAMES } from "../../survivor/tournament/tournament.ts";
import { formatCount, plural, quote } from "../../text.ts";
import { parseWholeNumber } from "../../whole_number.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { SEED, valued, wholeNumber } from "../framework/flags.ts";
import { print } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { readSetup, SCENARIO, SPECIES_FILES, WORKERS } from "./inputs.ts";
import { FORMATS, printSummary } from "./print/standings.ts";
import { startThreads } from "./threads.ts";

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

async function play(
  setup: Required<Setup>,
  { first, games, workers }: { first: number; games: number; workers: number | undefined },
): Promise<Tally> {
  using threads = await startThreads(setup, { games, workers });
  using progress = new Progress("Playing");
  return await playGames({ setup, first, games }, {
    players: threads.players,
    onProgress: (done) =>
      progress.update(done / games, `${formatCount(done)} of ${plural(games, "game")}`),
  });
}

/** `gridgames survivor tournament` */
export const command: Command = defineCommand({
  about: `Plays many games on all cores, and ranks the species by the share of their animals that
    survive, with 95% intervals. SCENARIO is classic (the default), original, wild, a JSON file, or
    - for standard input.

    To spread a tournament over machines, run each of its shards with the same seed, and join their
    parts with "survivor merge".`,
  operands: SCENARIO,
  flags: {
    seed: SEED,
    games: wholeNumber(`How many games to play (default ${formatCount(USUAL_GAMES)})`, {
      min: 1,
      max: LIMITS.games,
    }),
    species: SPECIES_FILES,
    workers: WORKERS,
    shard: valued({
      placeholder: "I/N",
      help: "Play only share I of N of the games, and print it as a JSON part; needs --seed",
    }, parseShard),
    ...FORMATS,
  },
  exclusive: [["json", "csv"], ["shard", "csv"]],
  examples: [
    "gridgames survivor tournament --games 10000",
    "gridgames survivor tournament wild --species my-wolf.ts --seed 7",
    "gridgames survivor tournament --seed 7 --games 1000000 --shard 2/8 > part-2.json",
  ],
  async run({ games = USUAL_GAMES, shard, workers, ...flags }, [scenario = "classic"]) {
    if (shard && flags.seed === undefined) {
      throw new InputError("--shard needs --seed, and the same one for every shard: --seed 7");
    }
    const setup = await readSetup(scenario, flags);
    const tally = await play(setup, {
      ...gamesOf(shard ?? { index: 1, count: 1 }, games),
      workers,
    });
    if (shard) print(formatPart(makePart(setup, { games, shard, tally })));
    else printSummary(summarize(tally, setup), flags);
  },
});

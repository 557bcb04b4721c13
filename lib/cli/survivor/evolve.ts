import { evolve, type Evolved, FEWEST_GAMES } from "../../survivor/evolve/evolve.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import type { Setup } from "../../survivor/scenario/setup.ts";
import { formatSpecies } from "../../survivor/scenario/species.ts";
import { decimalsFor, percent } from "../../survivor/results/wording.ts";
import { plural, printableJson } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { SEED, toggle, wholeNumber } from "../framework/flags.ts";
import { print } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { paint } from "../terminal/style.ts";
import { readSetup, SCENARIO, SPECIES_FILES, WORKERS } from "./inputs.ts";
import { startThreads } from "./threads.ts";

async function search(
  setup: Required<Setup>,
  { games, workers }: { games?: number; workers?: number },
): Promise<Evolved> {
  using threads = await startThreads(setup, { games: games ?? Infinity, workers });
  using progress = new Progress("Searching");
  return await evolve(setup, {
    games,
    players: threads.players,
    onProgress({ done, games, leader }): void {
      const best = leader && `best so far ${percent(leader.survival)}: ${leader.species.move}`;
      progress.update(done / games, best);
    },
  });
}

function formatEvolved({ species, survival, margin, freshGames, tried, seed }: Evolved): string {
  const [mean, either] = [survival, margin].map((share) => percent(share, decimalsFor(margin)));
  return [
    `The best of ${plural(tried, "wolf", "wolves")} survives at ${
      paint("bold", mean)
    } ± ${either}` +
    ` (${plural(freshGames, "fresh game")}, seed ${seed}).`,
    `Add it to the scenario's "species":`,
    "",
    formatSpecies(species),
  ].join("\n");
}

/** `gridgames survivor evolve` */
export const command: Command = defineCommand({
  about:
    `Searches routes and attack weights for the wolf, of 100 animals, that survives best when it
    is added to a scenario, and prints it as an entry to paste there. SCENARIO is wild (the
    default), classic, original, a JSON file, or - for standard input.

    The survival that it reports is from fresh games, which played no part in the choice.`,
  operands: SCENARIO,
  flags: {
    seed: SEED,
    games: wholeNumber("The budget, in games (default 200,000, or fewer where games are slow)", {
      min: FEWEST_GAMES,
      max: LIMITS.games,
    }),
    species: SPECIES_FILES,
    workers: WORKERS,
    json: toggle("Print the wolf and its survival as JSON"),
  },
  examples: [
    "gridgames survivor evolve",
    "gridgames survivor evolve classic --seed 7 --games 1000000",
  ],
  async run(flags, [scenario = "wild"]) {
    const evolved = await search(await readSetup(scenario, flags), flags);
    print(flags.json ? printableJson(evolved) : formatEvolved(evolved));
  },
});

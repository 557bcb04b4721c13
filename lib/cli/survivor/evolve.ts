import { evolve, type Evolved, FEWEST_GAMES } from "../../survivor/evolve/evolve.ts";
import { type EntryFault, forfeitFaults, joinFaults } from "../../survivor/faults/entry_fault.ts";
import { underFaultRules } from "../../survivor/faults/rules.ts";
import type { BatchPlayer } from "../../survivor/tournament/schedule.ts";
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
import { openArena } from "./arena.ts";
import { ENTRY_FLAGS, SCENARIO, WORKERS } from "./inputs.ts";
import { faultsJson, printFaults } from "./print/entries.ts";

/** Searches, and gathers the programmed species' forfeits over all the games. */
async function search(
  setup: Required<Setup>,
  { games, players }: { games?: number; players: readonly BatchPlayer[] },
): Promise<{ evolved: Evolved; forfeits: EntryFault[] }> {
  using progress = new Progress("Searching");
  let forfeits: EntryFault[] = [];
  const evolved = await evolve(setup, {
    games,
    players: players.map((player) => async (batch) => {
      const tally = await player(batch);
      forfeits = joinFaults([...forfeits, ...forfeitFaults(batch.setup, tally.forfeits)]);
      return tally;
    }),
    onProgress({ done, games, leader }): void {
      const best = leader && `best so far ${percent(leader.survival)}: ${leader.species.move}`;
      progress.update(done / games, best);
    },
  });
  return { evolved, forfeits };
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
    ...ENTRY_FLAGS,
    workers: WORKERS,
    json: toggle("Print the wolf and its survival as JSON"),
  },
  examples: [
    "gridgames survivor evolve",
    "gridgames survivor evolve classic --seed 7 --games 1000000",
  ],
  async run(flags, [scenario = "wild"]) {
    const { games, workers, json } = flags;
    using arena = await openArena(scenario, flags, { games: games ?? Infinity, workers });
    const { players } = arena.pool;
    const outcome = await underFaultRules(
      arena.setup,
      arena,
      (setup) => search(setup, { games, players }),
    );
    const { evolved, forfeits } = outcome.result;
    // The games had a wolf that the scenario lacks, so no command replays them.
    const faults = [...outcome.faults, ...forfeits];
    const listed = arena.pool.isClass && { faults: faultsJson(faults) };
    print(json ? printableJson({ ...evolved, ...listed }) : formatEvolved(evolved));
    await arena.noteUnrepeatable();
    return printFaults(faults, { isData: json });
  },
});

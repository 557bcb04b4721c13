import {
  evolve,
  type Evolved,
  type EvolveProgress,
  FEWEST_GAMES,
} from "../../survivor/evolve/evolve.ts";
import { type EntryFault, forfeitFaults, joinFaults } from "../../survivor/faults/entry_fault.ts";
import { underFaultRules } from "../../survivor/faults/rules.ts";
import { LIMITS } from "../../survivor/scenario/limits.ts";
import type { Setup } from "../../survivor/scenario/setup.ts";
import { formatSpecies } from "../../survivor/scenario/species.ts";
import { decimalsFor, percent } from "../../survivor/results/wording.ts";
import { formatCount, plural, printableJson } from "../../text.ts";
import { type Command, defineCommand } from "../framework/command.ts";
import { SEED, toggle, wholeNumber } from "../framework/flags.ts";
import { catchInterrupt, INTERRUPTED } from "../system/signals.ts";
import { print, printNote } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { paint } from "../terminal/style.ts";
import { type PreparedRun, prepareRun } from "./prepared_run.ts";
import { ENTRY_FLAGS, SCENARIO, WORKERS } from "./inputs.ts";
import { faultsJson, printFaults } from "./print/entries.ts";

/** Where no progress bar is seen, a search against programs names a new leader this often at most. */
const NOTE_MS = 5000;

function describeLeader({ leader }: EvolveProgress): string {
  if (!leader) return "";
  const { move, attack } = leader.species;
  return `best so far ${percent(leader.survival)}: ${move}, ${Object.keys(attack).join(" and ")}`;
}

/** Makes the function that names each new leader on standard error. */
function leaderNotes(): (progress: EvolveProgress) => void {
  let notedAt = -Infinity;
  let noted = "";
  return (progress) => {
    const wolf = progress.leader && formatSpecies(progress.leader.species);
    if (!wolf || wolf === noted || performance.now() - notedAt < NOTE_MS) return;
    notedAt = performance.now();
    noted = wolf;
    printNote(
      `${formatCount(progress.done)} of ${plural(progress.games, "game")}, ${
        describeLeader(progress)
      }`,
    );
  };
}

/** Searches, and gathers the programmed species' forfeits over all the games. */
async function search(
  setup: Required<Setup>,
  { prepared, games, onProgress }: {
    prepared: PreparedRun;
    games?: number;
    onProgress(progress: EvolveProgress): void;
  },
): Promise<{ evolved: Evolved; forfeits: EntryFault[] }> {
  using bar = new Progress("Searching");
  const note = setup.programs.length > 0 && !Deno.stderr.isTerminal() ? leaderNotes() : undefined;
  let forfeits: EntryFault[] = [];
  const evolved = await evolve(setup, {
    games,
    players: prepared.pool.players.map((player) => async (batch) => {
      const tally = await player(batch);
      forfeits = joinFaults([...forfeits, ...forfeitFaults(batch.setup, tally.forfeits)]);
      return tally;
    }),
    onProgress(progress): void {
      bar.update(progress.done / progress.games, describeLeader(progress));
      note?.(progress);
      onProgress(progress);
    },
  });
  return { evolved, forfeits };
}

/** Prints the leader of a search that Ctrl-C cut short. No fresh games have measured it. */
function printInterrupted(
  { done, games, leader }: EvolveProgress,
  { seed, json }: { seed: number; json?: boolean },
): void {
  printNote(`Interrupted after ${formatCount(done)} of ${plural(games, "game")}.`);
  if (!leader) return;
  if (json) return print(printableJson({ seed, species: leader.species, interrupted: true }));
  print(
    `The best wolf so far survived at ${
      percent(leader.survival)
    } in the games that chose it, which flatter it.`,
  );
  print(`\n${formatSpecies(leader.species)}`);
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
    default), classic, original, contest, a JSON file, or - for standard input.

    The survival that it reports is from fresh games, which played no part in the choice. Ctrl-C
    prints the best wolf so far.`,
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
    using prepared = await prepareRun(scenario, flags, { games: games ?? Infinity, workers });
    using interrupt = catchInterrupt();
    interrupt.signal.addEventListener("abort", () => prepared.pool.close());
    let latest: EvolveProgress | undefined;
    const outcome = await underFaultRules(
      prepared.setup,
      prepared,
      (setup) => search(setup, { prepared, games, onProgress: (progress) => latest = progress }),
    ).catch((error) => {
      if (!interrupt.signal.aborted) throw error;
    });
    if (!outcome) {
      if (latest) printInterrupted(latest, { seed: prepared.setup.seed, json });
      return INTERRUPTED;
    }
    const { evolved, forfeits } = outcome.result;
    // The games had a wolf that the scenario lacks, so no command replays them.
    const faults = [...outcome.faults, ...forfeits];
    const listed = prepared.pool.hasSeveralEntries && { faults: faultsJson(faults) };
    print(json ? printableJson({ ...evolved, ...listed }) : formatEvolved(evolved));
    await prepared.noteUnrepeatable();
    return printFaults(faults, { isData: json });
  },
});

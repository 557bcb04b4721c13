// The games that a report needs beyond its tournament. Their number follows the tournament's, so
// that they stay a small part of the wait.

import { InputError } from "../../input_error.ts";
import type { Recording } from "../recording.ts";
import type { Summary } from "../results/summary.ts";
import { SCENARIOS } from "../scenario/scenario.ts";
import { appearancesOf, type Setup } from "../scenario/setup.ts";
import type { ThreadPool } from "../threads/thread_pool.ts";
import { tournament } from "../tournament/tournament.ts";
import { publicCause } from "./public_fault.ts";
import type { AloneResult, ExtraResults } from "./report.ts";

const MOST_REPLAYS = 3;
/** With the viewer and the results of 30 entries, this keeps a report under 3 MB. */
const REPLAY_CHARACTERS = 2_300_000;
const FEWEST_EXTRA_GAMES = 3;
const MOST_EXTRA_GAMES = 100;
/** A wolf lives longer alone, so a tenth of the games would be more than a tenth of the time. */
const GAMES_PER_EXTRA_GAME = 20;

/** A step of the work, to be done on one thread. */
type Step = (thread: number) => Promise<void>;

/** How many games each wolf plays alone, after a tournament of so many. */
export function extraGames(games: number): number {
  const share = Math.ceil(games / GAMES_PER_EXTRA_GAME);
  return Math.min(games, Math.max(FEWEST_EXTRA_GAMES, share), MOST_EXTRA_GAMES);
}

/** For each wolf of a setup, the scenario `wild` with it added, on the setup's own terms. */
export function aloneSetups(setup: Required<Setup>): Setup[] {
  const { scenario: { species, turns, anonymous, programmedCount }, programs, seed } = setup;
  const wild = { ...SCENARIOS.wild, turns, anonymous, programmedCount };
  const appearances = appearancesOf(setup);
  const designed = species.filter((_, i) => appearances[i].isWolf);
  return [
    ...designed.map((wolf) => ({ scenario: { ...wild, species: [...wild.species, wolf] }, seed })),
    ...programs.map((program) => ({ scenario: wild, seed, programs: [program] })),
  ];
}

function withoutOwnWords({ game, programs }: Recording): Recording {
  return {
    game,
    programs: programs.map(({ answers, fault }) => ({
      answers,
      fault: fault && { cause: publicCause({ kind: "forfeit", message: fault.cause }) },
    })),
  };
}

/** The first recordings that fit in a report together. */
function fitting(recordings: readonly Recording[]): Recording[] {
  let characters = 0;
  return recordings.filter((each) =>
    (characters += JSON.stringify(each).length) <= REPLAY_CHARACTERS
  );
}

/** Where the extra games are played, and who follows them. */
export interface ExtraOptions {
  readonly pool: ThreadPool;
  /** Once it aborts, what has been played is returned. Closing the pool is left to the caller. */
  readonly signal?: { readonly aborted: boolean };
  readonly onProgress?: (share: number) => void;
}

/** Does steps on all threads. One that is refused, as by a wolf that hangs alone, gives nothing. */
async function doSteps(steps: readonly Step[], options: ExtraOptions): Promise<void> {
  const { pool, signal, onProgress } = options;
  const waiting = steps.values();
  let done = 0;
  await Promise.all(pool.players.map(async (_, thread) => {
    for (const step of waiting) {
      if (signal?.aborted) return;
      try {
        await step(thread);
      } catch (error) {
        if (!(error instanceof InputError || signal?.aborted)) throw error;
      }
      onProgress?.(++done / steps.length);
    }
  }));
}

/** Plays the extra games for a tournament's `summary`. `setup` has the entries that played in it. */
export async function playExtraGames(
  setup: Required<Setup>,
  summary: Summary,
  options: ExtraOptions,
): Promise<ExtraResults> {
  const { pool } = options;
  const games = extraGames(summary.games);
  const recordings: Recording[] = [];
  const alone: AloneResult[] = [];
  let { waysToDie } = summary;

  const record = (i: number): Step => async (thread) => {
    recordings[i] = withoutOwnWords(await pool.run("record", { setup, game: i + 1 }, { thread }));
  };
  const playAlone = (own: Setup, i: number): Step => async (thread) => {
    const { species } = await tournament(own, { games, players: [pool.players[thread]] });
    const { name, survival, margin } = species.at(-1)!;
    alone[i] = { species: name, mean: survival, margin, games };
  };
  const countDeaths: Step = async (thread) => {
    const players = [pool.players[thread]];
    ({ waysToDie } = await tournament(setup, { games, players, deaths: true }));
  };

  await doSteps([
    ...Array.from({ length: Math.min(summary.games, MOST_REPLAYS) }, (_, i) => record(i)),
    ...waysToDie ? [] : [countDeaths],
    ...aloneSetups(setup).map(playAlone),
  ], options);
  return { alone: alone.filter(Boolean), waysToDie: waysToDie ?? [], replays: fitting(recordings) };
}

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
const GAMES_PER_EXTRA_GAME = 20;

/** After a tournament of so many games, how many each wolf plays alone, and how many count deaths. */
export function extraGamesFor(games: number): number {
  const share = Math.ceil(games / GAMES_PER_EXTRA_GAME);
  return Math.min(games, Math.max(FEWEST_EXTRA_GAMES, share), MOST_EXTRA_GAMES);
}

/** For each wolf of a setup, the scenario `wild` with it added, on the setup's own terms. */
function aloneSetups(setup: Required<Setup>): Setup[] {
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

/** What `work` gives, or nothing if it is stopped or refused, as when a wolf hangs only alone. */
async function unlessRefused<T>(
  work: () => Promise<T>,
  { signal }: ExtraOptions,
): Promise<T | undefined> {
  try {
    return signal?.aborted ? undefined : await work();
  } catch (error) {
    if (!(error instanceof InputError || signal?.aborted)) throw error;
  }
}

/** Does `work` for each item, on whichever thread is free. Returns the results that there are. */
async function onFreeThreads<Item, Result>(
  items: readonly Item[],
  work: (item: Item, thread: number) => Promise<Result>,
  options: ExtraOptions,
): Promise<Result[]> {
  const results: (Result | undefined)[] = [];
  const waiting = items.entries();
  let done = 0;
  await Promise.all(options.pool.players.map(async (_, thread) => {
    for (const [i, item] of waiting) {
      results[i] = await unlessRefused(() => work(item, thread), options);
      options.onProgress?.(++done / items.length);
    }
  }));
  return results.filter((result) => result !== undefined);
}

async function countWaysToDie(
  setup: Setup,
  games: number,
  options: ExtraOptions,
): Promise<ExtraResults["waysToDie"]> {
  const { pool: { players }, onProgress } = options;
  const play = (): Promise<Summary> =>
    tournament(setup, {
      games,
      players,
      deaths: true,
      onProgress: (done) => onProgress?.(done / games),
    });
  return (await unlessRefused(play, options))?.waysToDie ?? [];
}

async function recordGames(
  setup: Setup,
  games: number,
  options: ExtraOptions,
): Promise<Recording[]> {
  const recordings = await onFreeThreads(
    Array.from({ length: games }, (_, i) => i + 1),
    (game, thread) => options.pool.run("record", { setup, game }, { thread }),
    options,
  );
  return fitting(recordings.map(withoutOwnWords));
}

function playEachAlone(
  setup: Required<Setup>,
  games: number,
  options: ExtraOptions,
): Promise<AloneResult[]> {
  return onFreeThreads(aloneSetups(setup), async (own, thread) => {
    const { species } = await tournament(own, { games, players: [options.pool.players[thread]] });
    const { name, survival, margin } = species.at(-1)!;
    return { species: name, survival, margin };
  }, options);
}

/** Plays the extra games for a tournament of so many `games`, with the entries that played in it. */
export async function playExtraGames(
  setup: Required<Setup>,
  games: number,
  options: ExtraOptions,
): Promise<ExtraResults> {
  const extraGames = extraGamesFor(games);
  /** The options of work that is the stretch of the progress between two shares. */
  const between = (start: number, end: number): ExtraOptions => ({
    ...options,
    onProgress: (share) => options.onProgress?.(start + share * (end - start)),
  });
  return {
    extraGames,
    replays: await recordGames(setup, Math.min(games, MOST_REPLAYS), between(0, 0.1)),
    waysToDie: await countWaysToDie(setup, extraGames, between(0.1, 0.5)),
    alone: await playEachAlone(setup, extraGames, between(0.5, 1)),
  };
}

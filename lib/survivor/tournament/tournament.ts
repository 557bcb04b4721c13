import { InputError } from "../../input_error.ts";
import { isObject } from "../scenario/json.ts";
import { gamesPerBatch, playBatches, playersOf, type Scheduling } from "./schedule.ts";
import { checkGames, checkSetup, rosterOf, type Setup } from "../scenario/setup.ts";
import { summarize, type Summary } from "../results/summary.ts";
import { addTallies, type Batch, emptyTally, type Measures, type Tally } from "./tally.ts";

/** The games of a tournament that does not say otherwise. */
export const USUAL_GAMES = 1000;

/** How long a tournament is, and who plays and follows it. */
export interface TournamentOptions extends Scheduling, Measures {
  /** How many games to play. The default is 1,000. */
  readonly games?: number;
  /** Told after each batch how many games are `done`. `soFar` gives the results of that many. */
  readonly onProgress?: (done: number, soFar: () => Summary) => void;
}

/**
 * Cuts up games. Batches start small, for early news, and end small, so all players end together.
 */
function* split(whole: Batch, players: number): Generator<Batch> {
  const largest = gamesPerBatch(whole.setup), smallest = Math.ceil(largest / 32);
  for (let done = 0; done < whole.games;) {
    const left = whole.games - done;
    const even = Math.ceil(Math.min(done / players, left / (4 * players)));
    const games = Math.min(left, largest, Math.max(smallest, even));
    yield { ...whole, first: whole.first + done, games };
    done += games;
  }
}

/** Plays a run of games of any length, shared among the players. */
export async function playGames(
  whole: Batch,
  options: Scheduling & Pick<TournamentOptions, "onProgress">,
): Promise<Tally> {
  const players = playersOf(options);
  // Tallies are added in order, so the results so far are always those of a shorter tournament.
  const early = new Map<number, Tally>();
  let total: Tally | undefined, next = 0;
  await playBatches(split(whole, players.length), {
    players,
    signal: options.signal,
    onTally(tally, index) {
      early.set(index, tally);
      for (; early.has(next); early.delete(next++)) {
        const sum = total = addTallies(total, early.get(next)!);
        options.onProgress?.(sum.games, () => summarize(sum, whole.setup));
      }
    },
  });
  return total ?? emptyTally(rosterOf(whole.setup).length);
}

/**
 * Plays many games and ranks the species.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * const setup = { scenario: survivor.SCENARIOS.wild, seed: 7 };
 * const [stone] = (await survivor.tournament(setup, { games: 500 })).species;
 * assert.equal(stone.rank, 1);
 * assert.ok(Math.abs(stone.survival - 0.385) < 2 * stone.margin);
 * ```
 */
export async function tournament(setup: Setup, options: TournamentOptions = {}): Promise<Summary> {
  if (!isObject(options as unknown)) {
    throw new InputError("The options must be an object, as in { games: 100 }.");
  }
  const { games = USUAL_GAMES, curves, deaths, outcomes } = options;
  const whole = {
    setup: checkSetup(setup),
    first: 1,
    games: checkGames(games, '"games"'),
    curves,
    deaths,
    outcomes,
  };
  return summarize(await playGames(whole, options), whole.setup);
}

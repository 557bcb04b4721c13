import { InputError } from "../../input_error.ts";
import { rosterOf, type Setup } from "../scenario/setup.ts";
import { type Batch, batchPlayer, type Tally } from "./tally.ts";

/** Plays a batch, on this thread or by asking a worker. It may be asked again before it answers. */
export type BatchPlayer = (batch: Batch) => Tally | Promise<Tally>;

/** Where long work is done, and how it is stopped. */
export interface Scheduling {
  /** A player for each thread. The default is one, on this thread. They never change a result. */
  readonly players?: readonly BatchPlayer[];
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown };
}

/** A second batch waits at each player, so that none idles while its answer travels. */
const QUEUE_DEPTH = 2;
/** Animals times turns in a batch that takes a few hundredths of a second. */
const BATCH_WORK = 400_000_000;

/** The size of a batch that is long beside a message, yet short enough to show progress. */
export function gamesPerBatch(setup: Setup): number {
  const { scenario: { turns, species }, programs = [] } = setup;
  const animals = rosterOf(setup).reduce((sum, { count }) => sum + count, 0);
  const allRoutes = species.every(({ move }) => typeof move === "string" && move !== "teleport");
  const hasForeign = programs.some(({ foreignId }) => foreignId !== undefined);
  const slowness = hasForeign ? 1000 : programs.length > 0 ? 50 : allRoutes ? 1 : 5;
  return Math.ceil(BATCH_WORK / (animals * (turns + 100) * slowness));
}

/** The players that were asked for, checked. */
export function playersOf({ players = [batchPlayer()] }: Scheduling): readonly BatchPlayer[] {
  if (Array.isArray(players) && players.length > 0) return players;
  throw new InputError('"players" must be a list of one or more functions.');
}

/**
 * Plays batches on whichever player is free, and passes each tally on with its batch's index. Of
 * several failures it throws the earliest batch's, so that even an error is the same for any players.
 */
export async function playBatches(
  batches: Iterable<Batch>,
  options: Scheduling & { onTally(tally: Tally, index: number): void },
): Promise<void> {
  const queue = batches[Symbol.iterator](), { signal, onTally } = options;
  const failures: { index: number; error: unknown }[] = [];
  let issued = 0;

  async function feed(player: BatchPlayer): Promise<void> {
    while (failures.length === 0 && !signal?.aborted) {
      const { done, value: batch } = queue.next(), index = issued++;
      if (done) return;
      try {
        const answer = player(batch);
        // A player on this thread would otherwise keep timers and events from aborting the signal.
        if (signal && !(answer instanceof Promise)) await new Promise((wake) => setTimeout(wake));
        const tally = await answer;
        if (!signal?.aborted) onTally(tally, index);
      } catch (error) {
        failures.push({ index, error });
      }
    }
  }

  const players = playersOf(options);
  await Promise.all(Array.from({ length: QUEUE_DEPTH }, () => players.map(feed)).flat());
  if (signal?.aborted) throw signal.reason;
  if (failures.length > 0) throw failures.reduce((a, b) => a.index < b.index ? a : b).error;
}

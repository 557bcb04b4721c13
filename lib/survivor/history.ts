import type { Forfeit } from "./engine/programmed/controller.ts";
import { type GameOptions, prepareGame } from "./game.ts";
import type { Entrant, Setup } from "./scenario/setup.ts";

/** How a whole game went. It is plain data, whose size follows the animals and not the turns. */
export interface History {
  /** How many turns were played. */
  readonly turns: number;
  /** Every species, with how many of its animals were alive at the end. */
  readonly species: readonly (Entrant & { readonly alive: number })[];
  /** For each death, in order of turn: the turn, and the index of the species. */
  readonly deaths: { readonly turn: Int32Array; readonly species: Uint8Array };
  /** The programmed species that forfeited the game. */
  readonly forfeits: readonly Forfeit[];
}

/**
 * Plays a whole game at once, which is much faster than stepping through it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * const { species } = survivor.playGame({ scenario: survivor.SCENARIOS.wild, seed: 7 });
 * assert.deepEqual(species.map(({ name }) => name), ["stone", "lion", "bear"]);
 * assert.ok(species.every(({ alive, count }) => alive < count));
 * ```
 */
export function playGame(setup: Setup, options: GameOptions = {}): History {
  const { engine, game } = prepareGame(setup, options);
  engine.play(game);
  const { turns, roster, census, log, speciesOf, forfeits } = engine.world;
  return {
    turns,
    species: roster.map((entrant, i) => ({ ...entrant, alive: census[i] })),
    deaths: {
      turn: log.turn.slice(0, log.length),
      species: Uint8Array.from(log.loser.subarray(0, log.length), (loser) => speciesOf[loser]),
    },
    forfeits,
  };
}

/** The census once each number of turns has been `played`. The numbers must not go down. */
export function* censuses(history: History, played: Iterable<number>): Generator<number[]> {
  const { turn, species } = history.deaths;
  const census = history.species.map(({ count }) => count);
  let death = 0;
  for (const turns of played) {
    while (death < turn.length && turn[death] < turns) census[species[death++]]--;
    yield census.slice();
  }
}

/** Up to `steps` + 1 evenly spread numbers of turns played, from 0 to `turns`. */
export function checkpoints(turns: number, steps: number): number[] {
  const count = Math.min(turns, steps);
  return Array.from({ length: count + 1 }, (_, i) => Math.round(i * turns / count));
}

// A death is a fight of the engine's log, with what the two animals saw and did just before it.

import { GIVE_UP } from "../engine/programmed/controller.ts";
import type { Engine } from "../engine/engine.ts";
import type { Views } from "../engine/programmed/views.ts";
import { NOBODY, type World } from "../engine/world.ts";
import { FIGHT_CHOICES, type FightChoice, type GameOptions, prepareGame } from "../game.ts";
import { type Offset, shortestOffset } from "../scenario/route.ts";
import type { Setup } from "../scenario/setup.ts";

/** An animal in the turn of a death. */
export interface Fighter {
  /** Its species, as an index of the roster. */
  readonly species: number;
  /** Its number, as `Game.forEachAnimal` gives it. */
  readonly animal: number;
  /** Its move, the short way round the board. */
  readonly move: Offset;
  /** What it played. An animal that died by a forfeit gave up. */
  readonly attack: FightChoice;
}

/** How an animal died. */
export interface Death {
  /** The turn, counted from 0. */
  readonly turn: number;
  /** The cell, as y * width + x. */
  readonly cell: number;
  /** Its 3 by 3 view before the move, row by row from the north-west: a species, or -1. */
  readonly view: readonly number[];
  /** The animal that died. */
  readonly victim: Fighter;
  /** The animal that won, and where it was before the move, from the victim. A forfeit has none. */
  readonly killer?: Fighter & { readonly from: Offset };
}

function deathAt(entry: number, world: World, views: Views): Death {
  const { log, speciesOf, forfeits, grid, width } = world;
  const cell = log.cell[entry];
  const end: Offset = [cell % width, Math.floor(cell / width)];
  const between = (from: Offset, to: Offset): Offset =>
    shortestOffset([to[0] - from[0], to[1] - from[1]], world);
  // A species that forfeits before the first turn is never seen on the board.
  const placeOf = (animal: number): number => views.places[animal] || grid.placeAt(...end);
  const fighter = (animal: number, attack: number): Fighter => {
    const start = grid.cellAt(placeOf(animal));
    const move = between([start % width, Math.floor(start / width)], end);
    return { species: speciesOf[animal], animal, move, attack: FIGHT_CHOICES[attack] };
  };

  const victim = fighter(log.loser[entry], log.loserAttack[entry]);
  const view = views.around(victim.animal);
  const death = { turn: log.turn[entry], cell, view, victim };
  const hasForfeited = log.loserAttack[entry] === GIVE_UP &&
    forfeits.some(({ species }) => species === victim.species);
  if (log.winner[entry] === NOBODY || hasForfeited) return death;
  const killer = fighter(log.winner[entry], log.winnerAttack[entry]);
  return { ...death, killer: { ...killer, from: between(killer.move, victim.move) } };
}

/** Plays a whole game on an engine, as its `play` would, and tells of each death in order. */
export function playWithDeaths(
  engine: Engine,
  game: number,
  onDeath: (death: Death) => void,
): void {
  const { world } = engine;
  const { log } = world;
  // A game without programs is far quicker played whole, which shows the turns worth a look.
  let deadlyTurns: Set<number> | undefined;
  let end = world.turns;
  if (!world.setup.programs?.length) {
    engine.play(game);
    deadlyTurns = new Set(log.turn.subarray(0, log.length));
    end = log.length === 0 ? 0 : log.turn[log.length - 1] + 1;
  }
  engine.begin(game);
  for (let turn = 0, told = 0; turn < end; turn++) {
    const views = !deadlyTurns || deadlyTurns.has(turn) ? engine.look() : undefined;
    engine.step(turn);
    for (; told < log.length; told++) onDeath(deathAt(told, world, views!));
  }
}

/** Which game to play, and whose deaths to list. */
export interface DeathsOptions extends GameOptions {
  /** The species, as an index of the roster. The default is all. */
  readonly species?: number;
}

/**
 * Plays a game, and lists its deaths in order.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * const stones = survivor.listDeaths({ scenario: survivor.SCENARIOS.wild, seed: 7 }, { species: 0 });
 * assert.ok(stones.every(({ victim }) => victim.attack === "rock"));
 * ```
 */
export function listDeaths(setup: Setup, options: DeathsOptions = {}): Death[] {
  const { engine, game } = prepareGame(setup, options);
  const deaths: Death[] = [];
  playWithDeaths(engine, game, (death) => {
    if ((options.species ?? death.victim.species) === death.victim.species) deaths.push(death);
  });
  return deaths;
}

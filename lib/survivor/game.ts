import type { Forfeit } from "./engine/controller.ts";
import { createEngine, type Engine } from "./engine/engine.ts";
import { NOBODY } from "./engine/world.ts";
import { controllersOn } from "./programs/controllers.ts";
import type { Host } from "./programs/program.ts";
import { checkGames, type Entrant, type Setup } from "./scenario/setup.ts";

/** A fight. Its species are indexes of the roster. */
export interface Fight {
  /** The turn, counted from 0. */
  readonly turn: number;
  /** The cell, as y * width + x. */
  readonly cell: number;
  /** The species of the animal that won. */
  readonly winner: number;
  /** The species of the animal that died. */
  readonly loser: number;
  /** The number of the animal that died, as `forEachAnimal` gave it. */
  readonly animal: number;
}

/** Which game of a setup to play, and where its programmed species run. */
export interface GameOptions {
  /** The game's number, counted from 1, as in a tournament. The default is 1. */
  readonly game?: number;
  /** Runs the setup's programmed species. It is needed only if there are some. */
  readonly host?: Host;
}

/**
 * One game, played turn by turn.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * const game = new survivor.Game({ scenario: survivor.SCENARIOS.wild, seed: 7 });
 * let deaths = 0;
 * while (game.step()) deaths += game.fights.length;
 * assert.equal(game.turn, 1000);
 * assert.equal(game.census.reduce((sum, alive) => sum + alive), 300 - deaths);
 * ```
 */
export class Game {
  /** Every species, in the order that `census` and fights refer to. */
  readonly roster: readonly Entrant[];
  readonly #engine: Engine;
  #turn = 0;
  #earlierFights = 0;

  /** Places the animals. */
  constructor(setup: Setup, { game = 1, host }: GameOptions = {}) {
    this.#engine = createEngine(setup, { controllerOf: controllersOn(setup, host) });
    this.roster = this.#engine.world.roster;
    this.#engine.begin(checkGames(game, "The game"));
  }

  /** How many turns have been played, which is also the number of the next. */
  get turn(): number {
    return this.#turn;
  }

  /** Whether every turn has been played. */
  get over(): boolean {
    return this.#turn === this.#engine.world.turns;
  }

  /** How many animals of each species live. */
  get census(): number[] {
    return Array.from(this.#engine.world.census);
  }

  /** The fights of the turn just played. */
  get fights(): Fight[] {
    const { log, speciesOf } = this.#engine.world;
    return Array.from({ length: log.length - this.#earlierFights }, (_, i) => {
      const fight = this.#earlierFights + i, animal = log.loser[fight];
      const [winner, loser] = [speciesOf[log.winner[fight]], speciesOf[animal]];
      return { turn: log.turn[fight], cell: log.cell[fight], winner, loser, animal };
    }).filter((_, i) => log.winner[this.#earlierFights + i] !== NOBODY);
  }

  /** The programmed species that have forfeited this game so far. */
  get forfeits(): Forfeit[] {
    return [...this.#engine.world.forfeits];
  }

  /** Leaves a game that is not over, so that any process that plays a species is ended. */
  quit(): void {
    this.#engine.quit();
  }

  /** Plays a turn. Returns false, and does nothing, if the game was over. */
  step(): boolean {
    if (this.over) return false;
    this.#earlierFights = this.#engine.world.log.length;
    this.#engine.step(this.#turn++);
    return true;
  }

  /**
   * Calls `visit` for each living animal, with its cell (y * width + x), its species, and a number
   * that is the animal's own for the whole game.
   */
  forEachAnimal(visit: (cell: number, species: number, animal: number) => void): void {
    const { firstSlot, living, animalIn, placeIn, speciesOf, field } = this.#engine.world;
    for (let herd = 0; herd < living.length; herd++) {
      for (let slot = firstSlot[herd], end = slot + living[herd]; slot < end; slot++) {
        visit(field.cellAt(placeIn[slot]), speciesOf[animalIn[slot]], animalIn[slot]);
      }
    }
  }
}

import type { Forfeit } from "../../../lib/survivor/engine/programmed/controller.ts";
import { type Fight, Game, type GameOptions } from "../../../lib/survivor/game.ts";
import { boardOf, rosterOf, type Setup } from "../../../lib/survivor/scenario/setup.ts";
import { PrintLog } from "./print_log.ts";

/** The animal that is being followed. */
export interface Followed {
  readonly animal: number;
  /** Its cell after each of its latest turns. The last is where it is, or where it died. */
  readonly trail: readonly number[];
  /** What it sees, as `Game.viewOf` gives it. It is missing once the animal is dead. */
  readonly view: readonly number[] | undefined;
  /** The latest of what it has printed. */
  readonly printed: string;
}

/** A game once some turns have been `played`, with where each animal came from in the last. */
export interface Frame {
  readonly played: number;
  readonly census: readonly number[];
  /** For each animal that was alive before the last turn: its number and its species. */
  readonly animals: Int32Array;
  readonly species: Uint8Array;
  /** For the same animals, the cell then and the cell now. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** How many of them, from the first, still live. The others died in the last turn. */
  readonly living: number;
  /** The latest fights, the oldest first. */
  readonly fights: readonly Fight[];
  readonly forfeits: readonly Forfeit[];
  /** The latest of what programmed species have printed. */
  readonly printed: string;
  readonly followed: Followed | undefined;
}

const FIGHTS_KEPT = 200;
const TRAIL_TURNS = 30;
const TURNS_BETWEEN_CLOCK_CHECKS = 16;

/** A game that is played forward from frame to frame. To go back, make another. */
export class Replay {
  readonly #game: Game;
  readonly #cells: number;
  readonly #followed: number | undefined;
  readonly #log: PrintLog;
  /** By animal, its cell before the last turn. */
  readonly #before: Int32Array;
  #trail: number[] = [];
  #fights: Fight[] = [];
  #frame: Frame | undefined;

  /** `followed` is the number of an animal, as `Game.forEachAnimal` gives it. */
  constructor(setup: Setup, { followed, ...options }: GameOptions & { followed?: number } = {}) {
    const { width, height } = boardOf(setup);
    this.#cells = width * height;
    this.#followed = followed;
    this.#log = new PrintLog(setup, followed);
    this.#before = new Int32Array(rosterOf(setup).reduce((sum, { count }) => sum + count, 0));
    const host = options.host && { ...options.host, print: this.#log.add };
    this.#game = new Game(setup, { ...options, host });
    this.#extendTrail([]);
  }

  /** How many turns have been played. */
  get played(): number {
    return this.#game.turn;
  }

  /** The frame after `played` turns, or after fewer if time runs out on the way there. */
  frameAt(played: number, isTimeUp: () => boolean = () => false): Frame {
    if (this.#frame?.played === played) return this.#frame;
    const game = this.#game;
    while (game.turn < played - 1 && (game.turn % TURNS_BETWEEN_CLOCK_CHECKS > 0 || !isTimeUp())) {
      this.#step();
    }
    game.forEachAnimal((cell, _species, animal) => this.#before[animal] = cell);
    return this.#frame = this.#capture(played > 0 ? this.#step() : []);
  }

  /** Plays a turn, and returns its latest fights. */
  #step(): Fight[] {
    this.#game.step();
    const { fights } = this.#game;
    this.#extendTrail(fights);
    if (fights.length > 0) this.#fights = [...this.#fights, ...fights].slice(-FIGHTS_KEPT);
    return fights.slice(-FIGHTS_KEPT);
  }

  #extendTrail(fights: readonly Fight[]): void {
    if (this.#followed === undefined) return;
    const cell = this.#game.cellOf(this.#followed) ??
      fights.find(({ animal }) => animal === this.#followed)?.cell;
    if (cell !== undefined) this.#trail = [...this.#trail.slice(-TRAIL_TURNS), cell];
  }

  #capture(lastFights: readonly Fight[]): Frame {
    const { turn: played, census, forfeits } = this.#game;
    const alive = census.reduce((sum, count) => sum + count);
    const size = Math.min(alive, this.#cells) + lastFights.length;
    const animals = new Int32Array(size);
    const species = new Uint8Array(size);
    const from = new Int32Array(size);
    const to = new Int32Array(size);
    let count = 0;
    const add = (cell: number, kind: number, animal: number): void => {
      animals[count] = animal;
      species[count] = kind;
      from[count] = this.#before[animal];
      to[count++] = cell;
    };
    // Only a start can have more animals than cells, and there one a cell is all that can be seen.
    const taken = alive > this.#cells ? new Uint8Array(this.#cells) : undefined;
    this.#game.forEachAnimal((cell, kind, animal) => {
      if (!taken?.[cell]) add(cell, kind, animal);
      if (taken) taken[cell] = 1;
    });
    const living = count;
    for (const { cell, loser, animal } of lastFights) add(cell, loser, animal);
    return {
      ...{ played, census, forfeits, animals, from, to, living },
      species: species.subarray(0, count),
      fights: this.#fights,
      printed: this.#log.all,
      followed: this.#followed === undefined ? undefined : {
        animal: this.#followed,
        trail: this.#trail,
        view: this.#game.viewOf(this.#followed),
        printed: this.#log.ofFollowed,
      },
    };
  }
}

import { type Fight, Game, type GameOptions } from "../../../lib/survivor/game.ts";
import { boardOf, type Setup } from "../../../lib/survivor/scenario/setup.ts";

/** A game once `turn` turns have been played, with where each animal came from in the last. */
export interface Frame {
  readonly turn: number;
  readonly census: readonly number[];
  /** For each animal that was alive before the last turn: its species, and its cell then and now. */
  readonly species: Uint8Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** How many of them, from the first, still live. The others died in the last turn. */
  readonly living: number;
  /** The latest fights, the oldest first. */
  readonly fights: readonly Fight[];
}

const FIGHTS_KEPT = 200;

/** Turns played between looks at the clock. */
const STRIDE = 16;

/** A game that can be wound to any turn. Going back plays it again from the start. */
export class Replay {
  readonly #start: () => Game;
  readonly #cells: number;
  readonly #before: Int32Array;
  #game: Game;
  #fights: Fight[] = [];
  #frame: Frame | undefined;

  constructor(setup: Setup, options: GameOptions) {
    this.#start = () => new Game(setup, options);
    this.#game = this.#start();
    const { width, height } = boardOf(setup);
    this.#cells = width * height;
    this.#before = new Int32Array(this.#game.roster.reduce((sum, { count }) => sum + count, 0));
  }

  /** The frame at `turn`, or at an earlier one if time runs out on the way there. */
  frameAt(turn: number, isTimeUp: () => boolean = () => false): Frame {
    if (this.#frame?.turn === turn) return this.#frame;
    if (turn < this.#game.turn) [this.#game, this.#fights] = [this.#start(), []];
    const game = this.#game;
    while (game.turn < turn - 1 && (game.turn % STRIDE > 0 || !isTimeUp())) this.#step();
    game.forEachAnimal((cell, _species, animal) => this.#before[animal] = cell);
    return this.#frame = this.#capture(turn > 0 ? this.#step() : []);
  }

  #step(): Fight[] {
    this.#game.step();
    const fights = this.#game.fights.slice(-FIGHTS_KEPT);
    if (fights.length > 0) this.#fights = [...this.#fights, ...fights].slice(-FIGHTS_KEPT);
    return fights;
  }

  #capture(lastFights: readonly Fight[]): Frame {
    const { turn, census } = this.#game;
    const animals = census.reduce((sum, alive) => sum + alive);
    const size = Math.min(animals, this.#cells) + lastFights.length;
    const species = new Uint8Array(size), from = new Int32Array(size), to = new Int32Array(size);
    let count = 0;
    const add = (cell: number, kind: number, animal: number): void => {
      species[count] = kind;
      from[count] = this.#before[animal];
      to[count++] = cell;
    };
    // Only a start can have more animals than cells, and there one a cell is all that can be seen.
    const taken = animals > this.#cells ? new Uint8Array(this.#cells) : undefined;
    this.#game.forEachAnimal((cell, kind, animal) => {
      if (!taken?.[cell]) add(cell, kind, animal);
      if (taken) taken[cell] = 1;
    });
    const living = count;
    for (const { cell, loser, animal } of lastFights) add(cell, loser, animal);
    const fights = this.#fights;
    return { turn, census, species: species.subarray(0, count), from, to, living, fights };
  }
}

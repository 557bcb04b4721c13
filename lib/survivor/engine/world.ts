import { nextWord, seedState } from "../../random.ts";
import type { Pack } from "../programs/pack.ts";
import { type Entrant, rosterOf, type Setup } from "../setup.ts";
import { pointAt } from "./board.ts";

/**
 * The state of a game: who started where, who lives, and every fight so far. Animals are numbered
 * species by species. One world serves game after game, so that playing allocates nothing.
 */
export class World {
  readonly setup: Setup;
  readonly roster: readonly Entrant[];
  readonly width: number;
  readonly height: number;
  /** The point (width, height). */
  readonly size: number;
  readonly turns: number;
  readonly animals: number;
  /** By species, its first animal. One more entry ends the last species. */
  readonly firstOf: Int32Array;
  /** By animal, its species. */
  readonly speciesOf: Uint8Array;
  /** By animal, the point where it started. */
  readonly start: Int32Array;
  /** By animal, 1 while it lives. */
  readonly alive: Uint8Array;
  /** By species, the animals that live. */
  readonly census: Int32Array;
  /** The fights in order of turn. Each kills one animal, so there are fewer fights than animals. */
  readonly log: Readonly<Record<"turn" | "cell" | "winner" | "loser", Int32Array>>;
  fights = 0;
  /** By species, the code that plays it, if it is programmed. */
  readonly packs: (Pack | undefined)[];
  /** This game's dice for fights, and for moves. */
  readonly dice: Int32Array = new Int32Array(2);
  readonly #generator = new Int32Array(4);

  constructor(setup: Setup) {
    const { width, height, turns } = setup.scenario;
    this.setup = setup;
    this.roster = rosterOf(setup);
    this.width = width;
    this.height = height;
    this.size = pointAt(width, height);
    this.turns = turns;
    this.firstOf = new Int32Array(this.roster.length + 1);
    this.roster.forEach(({ count }, i) => this.firstOf[i + 1] = this.firstOf[i] + count);
    this.animals = this.firstOf[this.roster.length];
    this.speciesOf = new Uint8Array(this.animals);
    this.roster.forEach((_, i) => this.speciesOf.fill(i, this.firstOf[i], this.firstOf[i + 1]));
    this.start = new Int32Array(this.animals);
    this.alive = new Uint8Array(this.animals);
    this.census = new Int32Array(this.roster.length);
    const column = (): Int32Array => new Int32Array(this.animals);
    this.log = { turn: column(), cell: column(), winner: column(), loser: column() };
    this.packs = this.roster.map(() => undefined);
  }

  /** Begins a game: each animal starts on a random cell, x and y independent. */
  deal(game: number): void {
    const { start, width, height, census, firstOf } = this;
    const generator = seedState(this.#generator, this.setup.seed, game);
    this.dice[0] = nextWord(generator);
    this.dice[1] = nextWord(generator);
    for (let animal = 0; animal < start.length; animal++) {
      const x = nextWord(generator) * 2 ** -32 * width | 0;
      const y = nextWord(generator) * 2 ** -32 * height | 0;
      start[animal] = pointAt(x, y);
    }
    this.alive.fill(1);
    for (let i = 0; i < census.length; i++) census[i] = firstOf[i + 1] - firstOf[i];
    this.fights = 0;
  }
}

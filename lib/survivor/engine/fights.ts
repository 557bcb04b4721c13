import { ATTACKS, type Weights } from "../species.ts";
import { branch, roll, ROLL_RANGE, rollBelow } from "./dice.ts";
import type { World } from "./world.ts";

const NOBODY = -1;
const ROLLS_A_FIGHT = 5;

/** Whether the first of two attacks wins, as 1 or 0. A tie goes by the `coin`, also 1 or 0. */
function firstWins(first: number, second: number, coin: number): number {
  // Rock 0, paper 1, scissors 2: a lead of 1 or -2 wins. Bit `lead + 2` holds the answer.
  return (0b01001 | coin << 2) >> first - second + 2 & 1;
}

/** The last roll that picks rock, and the last that picks rock or paper. */
function lastRolls(weights: Weights): number[] {
  const largest = Math.max(...Object.values(weights));
  const [rock, paper, scissors] = ATTACKS.map((attack) => (weights[attack] ?? 0) / largest);
  return [rock, rock + paper].map((sum) =>
    Math.round(sum / (rock + paper + scissors) * ROLL_RANGE) - 1
  );
}

/** Gathers the animals that meet in a turn, however they were found, and has them fight. */
export class Fights {
  readonly #world: World;
  readonly #lastRolls: Int32Array;
  /** By cell, one more than the latest animal to join its crowd. */
  readonly #latestAt: Int32Array;
  /** By animal, the one that joined its crowd before it. */
  readonly #earlier: Int32Array;
  readonly #joined: Uint8Array;
  readonly #crowdedCells: Int32Array;
  #crowds = 0;
  readonly #crowd: Int32Array;

  constructor(world: World) {
    this.#world = world;
    const { species } = world.setup.scenario;
    this.#lastRolls = Int32Array.from(species.flatMap(({ attack }) => lastRolls(attack)));
    this.#latestAt = new Int32Array(world.width * world.height);
    this.#earlier = new Int32Array(world.animals);
    this.#joined = new Uint8Array(world.animals);
    this.#crowdedCells = new Int32Array(world.animals);
    this.#crowd = new Int32Array(world.animals);
  }

  /** Notes that two animals are on one cell. Either may have been noted already. */
  meet(cell: number, a: number, b: number): void {
    if (this.#latestAt[cell] === 0) this.#crowdedCells[this.#crowds++] = cell;
    this.#join(cell, a);
    this.#join(cell, b);
  }

  #join(cell: number, animal: number): void {
    if (this.#joined[animal] === 1) return;
    this.#joined[animal] = 1;
    this.#earlier[animal] = this.#latestAt[cell] - 1;
    this.#latestAt[cell] = animal + 1;
  }

  /** Fights out the meetings noted since the last call. */
  settle(turn: number): void {
    for (let i = 0; i < this.#crowds; i++) {
      const cell = this.#crowdedCells[i];
      this.#fightOut(turn, cell, this.#gather(cell));
    }
    this.#crowds = 0;
  }

  /** Lines up a cell's animals by number, so that how they were found does not matter. */
  #gather(cell: number): number {
    const crowd = this.#crowd;
    let size = 0;
    for (let animal = this.#latestAt[cell] - 1; animal !== NOBODY; animal = this.#earlier[animal]) {
      crowd[size++] = animal;
      this.#joined[animal] = 0;
    }
    this.#latestAt[cell] = 0;
    if (size > 2) crowd.subarray(0, size).sort();
    else {
      const a = crowd[0], b = crowd[1], excess = a - b & b - a >> 31;
      crowd[0] = a - excess;
      crowd[1] = b + excess;
    }
    return size;
  }

  /** While a cell holds several animals, two of them are drawn and fight, and the loser dies. */
  #fightOut(turn: number, cell: number, size: number): void {
    const world = this.#world, crowd = this.#crowd, { log } = world;
    const dice = branch(branch(world.dice[0], turn), cell);
    for (let nth = 0; size > 1; nth += ROLLS_A_FIGHT) {
      let i = 0, j = 1;
      if (size > 2) {
        i = rollBelow(dice, nth + 3, size);
        j = (i + 1 + rollBelow(dice, nth + 4, size - 1)) % size;
      }
      const a = crowd[i], b = crowd[j];
      const attackOfA = this.#attack(a, b, roll(dice, nth));
      const attackOfB = this.#attack(b, a, roll(dice, nth + 1));
      const lost = i + (j - i) * firstWins(attackOfA, attackOfB, roll(dice, nth + 2) & 1);
      const loser = crowd[lost], fight = world.fights++;
      crowd[lost] = crowd[--size];
      world.alive[loser] = 0;
      world.census[world.speciesOf[loser]]--;
      log.turn[fight] = turn;
      log.cell[fight] = cell;
      log.winner[fight] = a + b - loser;
      log.loser[fight] = loser;
    }
  }

  /** The attack that an animal picks, as an index of `ATTACKS`. */
  #attack(animal: number, opponent: number, rolled: number): number {
    const { speciesOf, packs } = this.#world, last = this.#lastRolls;
    const species = speciesOf[animal];
    if (2 * species >= last.length) {
      return packs[species]!.attack(animal, speciesOf[opponent], rolled);
    }
    return Number(rolled > last[2 * species]) + Number(rolled > last[2 * species + 1]);
  }
}

// The state of a game, in typed arrays. The engine's parts are closures over these, not classes: V8
// then compiles each array's address and the board's size into the hot loops.

import { nextWord, seedState } from "../../random.ts";
import { boardOf, type Entrant, rosterOf, type Setup } from "../scenario/setup.ts";
import type { Forfeit } from "./programmed/controller.ts";
import { DRAWS } from "./draws.ts";
import { createGrid, type Grid } from "./grid.ts";
import { type Group, groupsOf } from "./groups.ts";
import { type Board, POINTS } from "./points.ts";

const { pack } = POINTS;
const { drawBelow } = DRAWS;

/** In place of an animal, such as the winner of a death that was a forfeit. */
export const NOBODY = -1;

/** The deaths of a game in order of turn. Each is a fight, unless its winner is `NOBODY`. */
export interface Log {
  length: number;
  /** Whether attacks are logged, as they are when a game is played turn by turn. */
  keepsAttacks: boolean;
  readonly turn: Int32Array;
  readonly cell: Int32Array;
  readonly winner: Int32Array;
  readonly loser: Int32Array;
  /** As indexes of `ATTACKS`, or `GIVE_UP`. */
  readonly winnerAttack: Int32Array;
  readonly loserAttack: Int32Array;
}

/**
 * The state of a game. Animals are numbered species by species. A group's living animals fill a run
 * of slots, in no order. One world serves game after game, so that playing allocates nothing.
 */
export interface World extends Board {
  readonly setup: Setup;
  readonly roster: readonly Entrant[];
  readonly grid: Grid;
  readonly turns: number;
  readonly animals: number;
  /** By species, its first animal. One more entry ends the last species. */
  readonly firstOf: Int32Array;
  /** By species, the animals that live. */
  readonly census: Int32Array;
  readonly groups: readonly Group[];
  /** By group, its first slot. */
  readonly firstSlot: Int32Array;
  /** By group, the animals that live. */
  readonly living: Int32Array;
  /** By slot, its animal. */
  readonly animalIn: Int32Array;
  /** By slot, its animal's place on the grid, as of the last turn that was stepped. */
  readonly placeIn: Int32Array;
  /** By animal, its species, its group, the point where it started, and 1 while it lives. */
  readonly speciesOf: Uint8Array;
  readonly groupOf: Uint8Array;
  readonly start: Int32Array;
  readonly alive: Uint8Array;
  readonly log: Log;
  readonly forfeits: Forfeit[];
  /** This game's keys to draw from. */
  readonly keys: { fights: number; moves: number };
  /** Another key for this game, which tells nothing of the others. */
  newKey(): number;
  /** Begins a game: each animal starts on a random cell, x and y independent. */
  deal(game: number): void;
  /** The cell of a living animal, as of the last turn that was stepped. */
  cellOf(animal: number): number;
  /** Takes an animal out of the game. */
  kill(animal: number): void;
}

function createLog(animals: number): Log {
  return {
    length: 0,
    keepsAttacks: false,
    turn: new Int32Array(animals),
    cell: new Int32Array(animals),
    winner: new Int32Array(animals),
    loser: new Int32Array(animals),
    winnerAttack: new Int32Array(animals),
    loserAttack: new Int32Array(animals),
  };
}

/** Makes the world of a setup, with no game dealt yet. */
export function createWorld(setup: Setup): World {
  const { turns, species } = setup.scenario;
  const { width, height } = boardOf(setup);
  const board = { width, height, turns, size: pack(width, height) };
  const grid = createGrid(board);
  const { placeAt } = grid;

  const roster = rosterOf(setup);
  const census = new Int32Array(roster.length);
  const firstOf = new Int32Array(roster.length + 1);
  roster.forEach(({ count }, i) => firstOf[i + 1] = firstOf[i] + count);
  const animals = firstOf[roster.length];

  const groups = groupsOf(roster.map((_, i) => species[i]?.move), board);
  const firstSlot = new Int32Array(groups.length + 1);
  const living = new Int32Array(groups.length);
  const speciesOf = new Uint8Array(animals);
  const groupOf = new Uint8Array(animals);
  groups.forEach((group, i) => {
    firstSlot[i + 1] = firstSlot[i];
    for (const member of group.species) {
      speciesOf.fill(member, firstOf[member], firstOf[member + 1]);
      groupOf.fill(i, firstOf[member], firstOf[member + 1]);
      firstSlot[i + 1] += roster[member].count;
    }
  });

  const animalIn = new Int32Array(animals);
  const placeIn = new Int32Array(animals);
  const slotOf = new Int32Array(animals);
  const start = new Int32Array(animals);
  const alive = new Uint8Array(animals);
  const log = createLog(animals);
  const forfeits: Forfeit[] = [];
  const keys = { fights: 0, moves: 0 };
  const generator = new Int32Array(4);

  const newKey = (): number => nextWord(generator) | 0;

  function deal(game: number): void {
    seedState(generator, setup.seed, game);
    keys.fights = newKey();
    keys.moves = newKey();
    const keyForX = newKey();
    const keyForY = newKey();
    living.fill(0);
    for (let member = 0; member < census.length; member++) {
      const first = firstOf[member];
      const end = firstOf[member + 1];
      const group = groupOf[first];
      let slot = firstSlot[group] + living[group];
      for (let animal = first; animal < end; animal++, slot++) {
        const x = drawBelow(keyForX, animal, width);
        const y = drawBelow(keyForY, animal, height);
        start[animal] = pack(x, y);
        placeIn[slot] = placeAt(x, y);
        animalIn[slot] = animal;
        slotOf[animal] = slot;
      }
      census[member] = end - first;
      living[group] += end - first;
    }
    alive.fill(1);
    log.length = 0;
    if (forfeits.length > 0) forfeits.length = 0;
  }

  const cellOf = (animal: number): number => grid.cellAt(placeIn[slotOf[animal]]);

  /** The last living animal of the group takes over the slot. */
  const kill = (animal: number): void => {
    const group = groupOf[animal];
    const slot = slotOf[animal];
    const last = firstSlot[group] + --living[group];
    const moved = animalIn[last];
    animalIn[slot] = moved;
    placeIn[slot] = placeIn[last];
    slotOf[moved] = slot;
    alive[animal] = 0;
    census[speciesOf[animal]]--;
  };

  const bySpecies = { roster, firstOf, census };
  const byGroup = { groups, firstSlot, living, animalIn, placeIn };
  const byAnimal = { speciesOf, groupOf, start, alive };
  const game = { log, forfeits, keys, newKey, deal, cellOf, kill };
  return { setup, animals, grid, ...board, ...bySpecies, ...byGroup, ...byAnimal, ...game };
}

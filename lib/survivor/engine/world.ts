// The engine's parts are closures over typed arrays, not classes: V8 then compiles each array's
// address and the board's size into the code, which makes the hot loops much faster.

import { nextWord, seedState } from "../../random.ts";
import type { Offset } from "../scenario/route.ts";
import { boardOf, type Entrant, rosterOf, type Setup } from "../scenario/setup.ts";
import { type Board, POINTS } from "./board.ts";
import type { Forfeit } from "./controller.ts";
import { DICE } from "./dice.ts";
import { createField, type Field, shortestOffset } from "./field.ts";
import { type Herd, herdsOf } from "./herds.ts";
import { integers } from "./integers.ts";

const { pointAt } = POINTS;
const { roll } = DICE;

/** In place of an animal: the winner of a death that was a forfeit. */
export const NOBODY = -1;

/** The deaths of a game in order of turn. Each is a fight, unless its winner is `NOBODY`. */
export interface Log {
  length: number;
  readonly turn: Int32Array;
  readonly cell: Int32Array;
  readonly winner: Int32Array;
  readonly loser: Int32Array;
  /** As indexes of `ATTACKS`, or `GIVE_UP`. */
  readonly winnerAttack: Int32Array;
  readonly loserAttack: Int32Array;
}

/**
 * The state of a game. Animals are numbered species by species. One world serves game after game,
 * so that playing allocates nothing.
 */
export interface World extends Board {
  readonly setup: Setup;
  readonly roster: readonly Entrant[];
  readonly field: Field;
  readonly turns: number;
  readonly animals: number;
  /** By species, its first animal. One more entry ends the last species. */
  readonly firstOf: Int32Array;
  /** By species, the animals that live. */
  readonly census: Int32Array;
  readonly herds: readonly Herd[];
  /** By herd, the first of the slots that its living animals fill, in no order. */
  readonly firstSlot: Int32Array;
  /** By herd, the animals that live. */
  readonly living: Int32Array;
  /** By slot, its animal. */
  readonly animalIn: Int32Array;
  /** By slot, its animal's place on the field, as of the last turn that was stepped. */
  readonly placeIn: Int32Array;
  /** By animal, its species, its herd, the point where it started, and 1 while it lives. */
  readonly speciesOf: Uint8Array;
  readonly herdOf: Uint8Array;
  readonly start: Int32Array;
  readonly alive: Uint8Array;
  /** By animal of a programmed species, the step that it last chose, as an index of `STEPS`. */
  readonly chosenSteps: Uint8Array;
  readonly log: Log;
  readonly forfeits: Forfeit[];
  /** This game's dice for fights, and for moves. */
  readonly dice: Int32Array;
  /** More dice for this game, which tell nothing of the others. */
  castDice(): number;
  /** Begins a game: each animal starts on a random cell, x and y independent. */
  deal(game: number): void;
  /** The cell of a living animal, as of the last turn that was stepped. */
  cellOf(animal: number): number;
  /** Takes an animal out of the game. */
  kill(animal: number): void;
}

/** How far the herds' longest steps reach across and down, and 1 at least, for a view. */
function reachOf(herds: readonly Herd[], board: Board): Offset {
  let across = 1, down = 1;
  for (const { steps } of herds) {
    for (const step of new Set(steps)) {
      const [dx, dy] = shortestOffset(step, board);
      across = Math.max(across, Math.abs(dx));
      down = Math.max(down, Math.abs(dy));
    }
  }
  return [across, down];
}

/** Makes the world of a setup, with no game dealt yet. */
export function createWorld(setup: Setup): World {
  const { turns, species } = setup.scenario;
  const { width, height } = boardOf(setup);
  const board = { width, height, turns, size: pointAt(width, height) };
  const roster = rosterOf(setup);
  const firstOf = integers(roster.length + 1), census = integers(roster.length);
  roster.forEach(({ count }, i) => firstOf[i + 1] = firstOf[i] + count);
  const animals = firstOf[roster.length];

  const herds = herdsOf(roster.map((_, i) => species[i]?.move), board);
  const field = createField(board, reachOf(herds, board)), { placeAt } = field;
  const firstSlot = integers(herds.length + 1), living = integers(herds.length);
  const speciesOf = new Uint8Array(animals), herdOf = new Uint8Array(animals);
  herds.forEach((herd, i) => {
    firstSlot[i + 1] = firstSlot[i];
    for (const member of herd.species) {
      speciesOf.fill(member, firstOf[member], firstOf[member + 1]);
      herdOf.fill(i, firstOf[member], firstOf[member + 1]);
      firstSlot[i + 1] += roster[member].count;
    }
  });

  const column = (): Int32Array => integers(animals);
  const animalIn = column(), placeIn = column(), slotOf = column(), start = column();
  const log = {
    length: 0,
    turn: column(),
    cell: column(),
    winner: column(),
    loser: column(),
    winnerAttack: column(),
    loserAttack: column(),
  };
  const forfeits: Forfeit[] = [];
  const alive = new Uint8Array(animals), dice = integers(2), generator = integers(4);

  const castDice = (): number => nextWord(generator) | 0;

  function deal(game: number): void {
    seedState(generator, setup.seed, game);
    dice[0] = castDice();
    dice[1] = castDice();
    const diceForX = castDice(), diceForY = castDice();
    living.fill(0);
    for (let member = 0; member < census.length; member++) {
      const first = firstOf[member], end = firstOf[member + 1], herd = herdOf[first];
      for (let animal = first, slot = firstSlot[herd] + living[herd]; animal < end; animal++) {
        const x = roll(diceForX, animal, width), y = roll(diceForY, animal, height);
        start[animal] = pointAt(x, y);
        placeIn[slot] = placeAt(x, y);
        animalIn[slot] = animal;
        slotOf[animal] = slot++;
      }
      living[herd] += census[member] = end - first;
    }
    alive.fill(1);
    log.length = 0;
    forfeits.length = 0;
  }

  const kill = (animal: number): void => {
    const herd = herdOf[animal], slot = slotOf[animal], last = firstSlot[herd] + --living[herd];
    slotOf[animalIn[slot] = animalIn[last]] = slot;
    placeIn[slot] = placeIn[last];
    alive[animal] = 0;
    census[speciesOf[animal]]--;
  };

  const cellOf = (animal: number): number => field.cellAt(placeIn[slotOf[animal]]);

  const bySpecies = { roster, firstOf, census };
  const byHerd = { herds, firstSlot, living, animalIn, placeIn };
  const byAnimal = { speciesOf, herdOf, start, alive, chosenSteps: new Uint8Array(animals) };
  const game = { field, log, forfeits, dice, castDice, deal, cellOf, kill };
  return { setup, animals, ...board, ...bySpecies, ...byHerd, ...byAnimal, ...game };
}

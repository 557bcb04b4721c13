// Who fights whom: while a cell holds several animals, two of them are drawn at random and fight.
// They are put in order of number first, so it does not matter how or in what order they were found.

import { BRANCHLESS } from "./branchless.ts";
import { DRAWS } from "./draws.ts";
import type { Fight } from "./fight.ts";
import type { World } from "./world.ts";

const { isAbove, select } = BRANCHLESS;
const { drawWord, drawBelow } = DRAWS;

/** The built-in sort takes longer to start than an insertion sort takes on this many. */
const FEW = 24;

/** Sorts the first `size` of some numbers in place. */
function sortFirst(numbers: Int32Array, size: number): void {
  if (size > FEW) return void numbers.subarray(0, size).sort();
  for (let i = 1; i < size; i++) {
    const number = numbers[i];
    let j = i;
    for (; j > 0 && numbers[j - 1] > number; j--) numbers[j] = numbers[j - 1];
    numbers[j] = number;
  }
}

/** The meetings of a turn. */
export interface Meetings {
  /** Notes that two animals are on one cell. */
  meet(cell: number, a: number, b: number): void;
  /** Fights out the meetings noted since the last call. */
  settle(turn: number): void;
}

/** Makes the meetings of a world. */
export function createMeetings(world: World, fight: Fight): Meetings {
  const { animals, keys } = world;
  /** This turn's meetings, each a cell and two animals. */
  const noted = new Int32Array(3 * animals);
  const inUse = { length: 0 };
  /** By animal, how many of them it is in. */
  const timesMet = new Int32Array(animals);

  // A crowd, of three or more, is a linked list: by cell, its last animal plus 1, and by animal,
  // the one before it.
  const lastAt = new Int32Array(world.width * world.height);
  const previous = new Int32Array(animals);
  const crowdedCells = new Int32Array(animals);
  const crowd = new Int32Array(animals);

  const joinCrowd = (cell: number, animal: number): void => {
    if (timesMet[animal] === 0) return;
    timesMet[animal] = 0;
    previous[animal] = lastAt[cell] - 1;
    lastAt[cell] = animal + 1;
  };

  /** Moves a cell's animals to `crowd`, in order of number, and returns how many they are. */
  const gatherCrowd = (cell: number): number => {
    let size = 0;
    for (let animal = lastAt[cell] - 1; animal >= 0; animal = previous[animal]) {
      crowd[size++] = animal;
    }
    lastAt[cell] = 0;
    sortFirst(crowd, size);
    return size;
  };

  const fightOutCrowd = (turn: number, cell: number, cellKey: number): void => {
    for (let size = gatherCrowd(cell); size > 1;) {
      // The fight itself takes draws 1 and 2 of this key.
      const key = drawWord(cellKey, size);
      const i = drawBelow(key, 3, size);
      const first = crowd[i];
      crowd[i] = crowd[--size];
      const j = drawBelow(key, 4, size);
      crowd[j] = fight(first, crowd[j], turn, cell, key);
    }
  };

  const meet = (cell: number, a: number, b: number): void => {
    // Only a meeting that brings in a new animal is kept, so they never outnumber the animals.
    const isNew = timesMet[a] === 0 || timesMet[b] === 0;
    timesMet[a]++;
    timesMet[b]++;
    if (!isNew) return;
    const i = inUse.length;
    noted[i] = cell;
    noted[i + 1] = a;
    noted[i + 2] = b;
    inUse.length = i + 3;
  };

  const settle = (turn: number): void => {
    const length = inUse.length;
    if (length === 0) return;
    inUse.length = 0;
    const turnKey = drawWord(keys.fights, turn);
    let crowds = 0;
    for (let i = 0; i < length; i += 3) {
      const cell = noted[i];
      const a = noted[i + 1];
      const b = noted[i + 2];
      if (timesMet[a] === 1 && timesMet[b] === 1) {
        // Nearly every meeting is of just two, who need no draw.
        timesMet[a] = timesMet[b] = 0;
        const lower = select(isAbove(a, b), b, a);
        fight(lower, a + b - lower, turn, cell, drawWord(turnKey, cell));
      } else {
        if (lastAt[cell] === 0) crowdedCells[crowds++] = cell;
        joinCrowd(cell, a);
        joinCrowd(cell, b);
      }
    }
    for (let i = 0; i < crowds; i++) {
      fightOutCrowd(turn, crowdedCells[i], drawWord(turnKey, crowdedCells[i]));
    }
  };

  return { meet, settle };
}

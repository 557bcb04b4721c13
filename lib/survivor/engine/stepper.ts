import { POINTS } from "./board.ts";
import { DICE } from "./dice.ts";
import { RIM, shortestOffset } from "./field.ts";
import type { Fights } from "./fights.ts";
import { GAITS, shiftAt } from "./herds.ts";
import { integers } from "./integers.ts";
import type { World } from "./world.ts";

const { add } = POINTS;
const { branch, moveWord, scale } = DICE;
const ROUTE = GAITS.indexOf("route"), ANY_OF = GAITS.indexOf("anyOf");
const TELEPORT = GAITS.indexOf("teleport");

/** Finds meetings the plain way, which serves every scenario: it moves each animal, each turn. */
export interface Stepper {
  /** Plays the turns from `from` up to, but without, `to`. */
  play(from: number, to: number): void;
  /**
   * Puts herds on routes where they are before `turn`, after turns that were played another way.
   */
  catchUp(turn: number): void;
}

/** Makes the stepper of a world. */
export function createStepper(world: World, { meet, settle }: Fights): Stepper {
  const { herds, firstSlot, living, animalIn, placeIn, start, animals, log, chosenSteps } = world;
  const { width, height, size, dice: gameDice } = world, herdCount = herds.length;
  // The ground holds a turn's stamp plus the slot that last arrived. Old stamps need no clearing.
  const { ground, stride, placeAt, cellAt } = world.field;
  const corner = placeAt(0, 0), lastStamp = integers(1);

  const gaits = integers(herdCount), firstStep = integers(herdCount + 1);
  herds.forEach(({ gait, steps }, herd) => {
    gaits[herd] = GAITS.indexOf(gait);
    firstStep[herd + 1] = firstStep[herd] + steps.length;
  });
  /** The steps of one herd after another, each as the number to add to a place. */
  const steps = integers(firstStep[herdCount]), nextStep = integers(herdCount);
  herds.forEach((herd, i) =>
    herd.steps.forEach((point, j) => {
      const [dx, dy] = shortestOffset(point, world);
      steps[firstStep[i] + j] = dy * stride + dx;
    })
  );

  // Each gait's loop only claims free places, and holds back the few animals that land on the rim
  // or on another: a call in these loops would slow every step. Each returns how many are now held.
  const held = integers(animals);
  /** For herds that draw their steps: by place, the place on the board that it stands for. */
  const wrapped = integers(gaits.includes(ANY_OF) ? ground.length : 0);
  for (let place = 0; place < wrapped.length; place++) {
    wrapped[place] = ground[place] >= RIM ? ground[place] - RIM : place;
  }

  const followRoute = (herd: number, stamp: number, count: number): number => {
    const i = nextStep[herd], step = steps[i];
    nextStep[herd] = i + 1 < firstStep[herd + 1] ? i + 1 : firstStep[herd];
    for (let slot = firstSlot[herd], end = slot + living[herd]; slot < end; slot++) {
      const place = placeIn[slot] = placeIn[slot] + step | 0;
      if (ground[place] < stamp) ground[place] = stamp + slot;
      else held[count++] = slot;
    }
    return count;
  };

  const claimPlaces = (from: number, end: number, stamp: number, count: number): number => {
    for (let slot = from; slot < end; slot++) {
      const place = placeIn[slot];
      if (ground[place] < stamp) ground[place] = stamp + slot | 0;
      else held[count++] = slot;
    }
    return count;
  };

  // Drawing is a long chain of arithmetic, which runs fastest in a loop that has no branch at all.
  const drawSteps = (herd: number, stamp: number, count: number, dice: number): number => {
    const first = firstStep[herd], choices = firstStep[herd + 1] - first | 0;
    const from = firstSlot[herd], end = from + living[herd] | 0;
    for (let slot = from; slot < end; slot++) {
      const step = steps[first + scale(moveWord(dice, animalIn[slot]), choices) | 0];
      placeIn[slot] = wrapped[placeIn[slot] + step | 0];
    }
    return claimPlaces(from, end, stamp, count);
  };

  const teleport = (herd: number, stamp: number, count: number, dice: number): number => {
    for (let slot = firstSlot[herd], end = slot + living[herd]; slot < end; slot++) {
      // One word has digits enough for both: the row, and from what is left over, the column.
      const word = moveWord(dice, animalIn[slot]);
      const x = scale(Math.imul(word, height), width), y = scale(word, height);
      const place = placeIn[slot] = corner + Math.imul(y, stride) + x | 0;
      if (ground[place] < stamp) ground[place] = stamp + slot;
      else held[count++] = slot;
    }
    return count;
  };

  const takeChosenSteps = (herd: number, count: number): number => {
    const first = firstStep[herd];
    for (let slot = firstSlot[herd], end = slot + living[herd]; slot < end; slot++) {
      placeIn[slot] += steps[first + chosenSteps[animalIn[slot]]];
      held[count++] = slot;
    }
    return count;
  };

  /** Wraps an animal that was held back, and notes whom it meets. */
  const arrive = (slot: number, stamp: number): void => {
    let place = placeIn[slot];
    if (ground[place] >= RIM) place = placeIn[slot] = ground[place] - RIM;
    const other = ground[place] - stamp;
    if (other < 0) ground[place] = stamp + slot;
    else meet(cellAt(place), animalIn[other], animalIn[slot]);
  };

  function forgetStamps(): void {
    for (let y = 0; y < height; y++) ground.fill(0, placeAt(0, y), placeAt(width, y));
    lastStamp[0] = 0;
  }

  /** All animals move at once, so two that swap cells do not meet. */
  const moveAll = (turn: number): void => {
    if (lastStamp[0] >= RIM - 2 * animals) forgetStamps();
    const stamp = lastStamp[0] += animals, dice = branch(gameDice[1], turn);
    let count = 0;
    for (let herd = 0; herd < herdCount; herd++) {
      if (living[herd] === 0) continue;
      const gait = gaits[herd];
      if (gait === ROUTE) count = followRoute(herd, stamp, count);
      else if (gait === ANY_OF) count = drawSteps(herd, stamp, count, dice);
      else if (gait === TELEPORT) count = teleport(herd, stamp, count, dice);
      else count = takeChosenSteps(herd, count);
    }
    for (let i = 0; i < count; i++) arrive(held[i], stamp);
  };

  function play(from: number, to: number): void {
    for (let herd = 0; herd < herdCount; herd++) {
      const length = firstStep[herd + 1] - firstStep[herd];
      if (gaits[herd] === ROUTE) nextStep[herd] = firstStep[herd] + from % length;
    }
    for (let turn = from; turn < to; turn++) {
      moveAll(turn);
      settle(turn);
      // A last animal has nobody left to meet.
      if (log.length === animals - 1) return;
    }
  }

  function catchUp(turn: number): void {
    for (let herd = 0; herd < herdCount; herd++) {
      const shift = shiftAt(herds[herd], turn - 1, world);
      for (let slot = firstSlot[herd], end = slot + living[herd]; slot < end; slot++) {
        const point = add(start[animalIn[slot]], shift, size);
        placeIn[slot] = placeAt(point & 0xffff, point >> 16);
      }
    }
  }

  return { play, catchUp };
}

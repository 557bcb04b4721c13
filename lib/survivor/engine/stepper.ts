// Finds meetings the plain way, which serves every scenario: it moves each animal, each turn, and
// has it stamp its place. An animal that finds this turn's stamp there has met another.

import { shortestOffset } from "../scenario/route.ts";
import { DRAWS } from "./draws.ts";
import { MOVE_KINDS, shiftAt } from "./groups.ts";
import type { Meetings } from "./meetings.ts";
import { POINTS } from "./points.ts";
import { createRandomMoves } from "./random_moves.ts";
import type { World } from "./world.ts";

const { add, xOf, yOf } = POINTS;
const { drawWord } = DRAWS;
const ROUTE = MOVE_KINDS.indexOf("route");
const TELEPORT = MOVE_KINDS.indexOf("teleport");

/** Above every stamp. */
const BORDER = 2 ** 30;

/** Plays turns by moving every animal. */
export interface Stepper {
  /** Plays the turns from `from` up to, but without, `to`. */
  play(from: number, to: number): void;
  /** Puts groups on routes where they are before `turn`, after turns that were not stepped. */
  catchUp(turn: number): void;
}

/**
 * By place of the board, the stamp of the turn when it was last reached, plus the slot that reached
 * it. Each turn's stamp is above all earlier entries, so they need no clearing. A place of the
 * border holds `BORDER` plus the place that it wraps to, so one comparison finds both rare cases.
 */
function createStamps({ width, height, grid: { length, placeAt } }: World): Int32Array {
  const stamps = new Int32Array(length);
  const markBorder = (x: number, y: number): void => {
    stamps[placeAt(x, y)] = BORDER + placeAt((x + width) % width, (y + height) % height);
  };
  for (let x = 0; x < width; x++) for (const y of [-1, height]) markBorder(x, y);
  for (let y = 0; y < height; y++) for (const x of [-1, width]) markBorder(x, y);
  return stamps;
}

/** Makes the stepper of a world. `chosenSteps` are those of its `Seats`, if it has any. */
export function createStepper(
  world: World,
  { meetings: { meet, settle }, chosenSteps }: { meetings: Meetings; chosenSteps?: Uint8Array },
): Stepper {
  const { groups, firstSlot, living, animalIn, placeIn, start } = world;
  const { width, height, size, animals, log, keys } = world;
  const { stride, placeAt, placeOf, cellAt } = world.grid;
  const groupCount = groups.length;
  const firstProgrammed = groups.filter(({ kind }) => kind !== "programmed").length;
  const stamps = createStamps(world);
  let lastStamp = 0;
  const { begin, drawSteps, teleport } = createRandomMoves(world);

  const kinds = new Int32Array(groupCount);
  const firstStep = new Int32Array(groupCount + 1);
  groups.forEach(({ kind, steps }, group) => {
    kinds[group] = MOVE_KINDS.indexOf(kind);
    firstStep[group + 1] = firstStep[group] + steps.length;
  });
  /** The steps of one group after another, each as the number to add to a place. */
  const steps = new Int32Array(firstStep[groupCount]);
  const placeStep = (point: number): number => {
    const [dx, dy] = shortestOffset([xOf(point), yOf(point)], world);
    return dy * stride + dx;
  };
  groups.forEach((own, group) => {
    steps.set(own.steps.map(placeStep), firstStep[group]);
  });
  /** By group on a route, the index of its next step. */
  const nextStep = new Int32Array(groupCount);

  // A call in the loops below would slow every step, so they only stamp free places. The slots that
  // land on the border or on another animal are put off, and each loop returns how many now are.
  const putOff = new Int32Array(animals);

  const followRoute = (group: number, stamp: number, count: number): number => {
    const i = nextStep[group];
    const step = steps[i];
    nextStep[group] = i + 1 < firstStep[group + 1] ? i + 1 : firstStep[group];
    const end = firstSlot[group] + living[group];
    for (let slot = firstSlot[group]; slot < end; slot++) {
      const place = (placeIn[slot] + step) | 0;
      placeIn[slot] = place;
      if (stamps[place] < stamp) stamps[place] = stamp + slot;
      else putOff[count++] = slot;
    }
    return count;
  };

  const stampPlaces = (group: number, stamp: number, count: number): number => {
    const end = firstSlot[group] + living[group];
    for (let slot = firstSlot[group]; slot < end; slot++) {
      const place = placeIn[slot];
      if (stamps[place] < stamp) stamps[place] = (stamp + slot) | 0;
      else putOff[count++] = slot;
    }
    return count;
  };

  /** Wraps an animal that has moved, and notes whom it meets. */
  const arrive = (slot: number, stamp: number): void => {
    let place = placeIn[slot];
    if (stamps[place] >= BORDER) {
      place = stamps[place] - BORDER;
      placeIn[slot] = place;
    }
    const otherSlot = stamps[place] - stamp;
    if (otherSlot < 0) stamps[place] = stamp + slot;
    else meet(cellAt(place), animalIn[otherSlot], animalIn[slot]);
  };

  const takeChosenSteps = (group: number, stamp: number): void => {
    const first = firstStep[group];
    const end = (firstSlot[group] + living[group]) | 0;
    for (let slot = firstSlot[group]; slot < end; slot++) {
      const place = (placeIn[slot] + steps[(first + chosenSteps![animalIn[slot]]) | 0]) | 0;
      placeIn[slot] = place;
      if (stamps[place] < stamp) stamps[place] = (stamp + slot) | 0;
      else arrive(slot, stamp);
    }
  };

  function clearStamps(): void {
    for (let y = 0; y < height; y++) stamps.fill(0, placeAt(0, y), placeAt(width, y));
    lastStamp = 0;
  }

  /** All animals move at once, so two that swap cells do not meet. */
  const moveAll = (turn: number): void => {
    if (lastStamp >= BORDER - 2 * animals) clearStamps();
    lastStamp += animals;
    const stamp = lastStamp | 0;
    const turnKey = drawWord(keys.moves, turn);
    let count = 0;
    for (let group = 0; group < firstProgrammed; group++) {
      if (living[group] === 0) continue;
      const kind = kinds[group];
      if (kind === ROUTE) count = followRoute(group, stamp, count);
      else {
        if (kind === TELEPORT) teleport(group, turnKey);
        else drawSteps(group, turnKey);
        count = stampPlaces(group, stamp, count);
      }
    }
    for (let i = 0; i < count; i++) arrive(putOff[i], stamp);
    // Programs are asked to fight in the order of their meetings, so none of theirs is put off.
    for (let group = firstProgrammed; group < groupCount; group++) takeChosenSteps(group, stamp);
  };

  function play(from: number, to: number): void {
    if (from === 0) begin();
    for (let group = 0; group < groupCount; group++) {
      const length = firstStep[group + 1] - firstStep[group];
      if (kinds[group] === ROUTE) nextStep[group] = firstStep[group] + from % length;
    }
    for (let turn = from; turn < to; turn++) {
      moveAll(turn);
      settle(turn);
      // A last animal has nobody left to meet.
      if (log.length === animals - 1) return;
    }
  }

  function catchUp(turn: number): void {
    for (let group = 0; group < groupCount; group++) {
      const shift = shiftAt(groups[group], turn - 1, world);
      const end = firstSlot[group] + living[group];
      for (let slot = firstSlot[group]; slot < end; slot++) {
        placeIn[slot] = placeOf(add(start[animalIn[slot]], shift, size));
      }
    }
  }

  return { play, catchUp };
}

// The moves that are drawn: anyOf and teleport. Each draw depends only on the game, the turn and the
// animal.

import { DRAWS } from "./draws.ts";
import { POINTS } from "./points.ts";
import type { World } from "./world.ts";

const { add } = POINTS;
const { drawWord, moveWord, scale } = DRAWS;

/** A table of destinations is quicker than wrapping each step, while it fits the caches. */
const MOST_DESTINATIONS = 2 ** 18;

/** Moves the groups that move at random. Each method leaves its animals on the board. */
export interface RandomMoves {
  /** Draws each animal's key, for a game that was just dealt. */
  begin(): void;
  drawSteps(group: number, turnKey: number): void;
  teleport(group: number, turnKey: number): void;
}

/** Makes the random moves of a world. */
export function createRandomMoves(world: World): RandomMoves {
  const { groups, firstSlot, living, animalIn, placeIn, keys, width, height, size } = world;
  const { placeAt, placeOf, pointAt, length: places } = world.grid;
  const isRandom = groups.some(({ kind }) => kind === "anyOf" || kind === "teleport");
  const animalKeys = new Int32Array(isRandom ? world.animals : 0);

  /** The steps of one group of anyOf after another, as points. */
  const ownSteps = groups.map(({ kind, steps }) => kind === "anyOf" ? [...steps] : []);
  const firstStep = new Int32Array(groups.length + 1);
  ownSteps.forEach(({ length }, group) => firstStep[group + 1] = firstStep[group] + length);
  const steps = new Int32Array(firstStep[groups.length]);
  steps.set(ownSteps.flat());

  const destinationOf = (place: number, step: number): number =>
    placeOf(add(pointAt(place), steps[step], size));

  /** At `step * places + place`, its `destinationOf`. */
  const hasTable = steps.length * places <= MOST_DESTINATIONS;
  const destinations = new Int32Array(hasTable ? steps.length * places : 0);
  for (let i = 0; i < destinations.length; i++) {
    destinations[i] = destinationOf(i % places, Math.floor(i / places));
  }

  return {
    begin() {
      // The turns' keys are the draws from 0 up, so the animals' are those from -1 down.
      for (let animal = 0; animal < animalKeys.length; animal++) {
        animalKeys[animal] = drawWord(keys.moves, -1 - animal);
      }
    },

    drawSteps(group, turnKey) {
      const first = firstStep[group];
      const choices = (firstStep[group + 1] - first) | 0;
      const end = (firstSlot[group] + living[group]) | 0;
      for (let slot = firstSlot[group]; slot < end; slot++) {
        const step = (first + scale(moveWord(turnKey, animalKeys[animalIn[slot]]), choices)) | 0;
        placeIn[slot] = hasTable
          ? destinations[(Math.imul(step, places) + placeIn[slot]) | 0]
          : destinationOf(placeIn[slot], step);
      }
    },

    teleport(group, turnKey) {
      const end = (firstSlot[group] + living[group]) | 0;
      for (let slot = firstSlot[group]; slot < end; slot++) {
        // One word has bits enough for both: the row, and from what is left over, the column.
        const word = moveWord(turnKey, animalKeys[animalIn[slot]]);
        placeIn[slot] = placeAt(scale(Math.imul(word, height), width), scale(word, height));
      }
    },
  };
}

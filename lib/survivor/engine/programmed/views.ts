// What animals see: a map of who is where, with each edge repeated beyond the opposite one, so that
// looking at a neighbouring cell is one addition.

import type { World } from "../world.ts";

/** Clearing the whole grid is quicker than clearing each animal's place, up to this many each. */
const PLACES_AN_ANIMAL = 32;

/** The board as it was at the last `update`. */
export interface ViewArrays {
  /** By place, 0 for nobody, or a species plus 1. A shared cell shows the first of its species. */
  readonly occupants: Uint8Array;
  /** By animal, its place, or 0 if it was dead. */
  readonly places: Int32Array;
}

/** What fills and reads those arrays. */
export interface Views extends ViewArrays {
  /** `mayShare` says that cells may be shared, as they are only before the first turn. */
  update(mayShare: boolean): void;
  /** What an animal saw, row by row: a species, or -1 for nobody. If it was dead, only itself. */
  around(animal: number): number[];
}

/** The arrays of a world's views, still empty. */
export function createViewArrays({ grid, animals }: World): ViewArrays {
  return { occupants: new Uint8Array(grid.length), places: new Int32Array(animals) };
}

/** Makes the views of a world. */
export function createViews(world: World, { occupants, places } = createViewArrays(world)): Views {
  const { living, firstSlot, animalIn, placeIn, speciesOf, animals, width, height } = world;
  const { length, stride, placeAt, rowAt } = world.grid;
  const isDense = length <= PLACES_AN_ANIMAL * animals;

  function clear(): void {
    if (isDense) occupants.fill(0);
    else for (let animal = 0; animal < animals; animal++) occupants[places[animal]] = 0;
    places.fill(0);
  }

  function showGroup(group: number): void {
    const end = (firstSlot[group] + living[group]) | 0;
    for (let slot = firstSlot[group]; slot < end; slot++) {
      const animal = animalIn[slot];
      const place = placeIn[slot];
      places[animal] = place;
      occupants[place] = speciesOf[animal] + 1;
    }
  }

  function showFirstOfEachCell(): void {
    for (let animal = animals - 1; animal >= 0; animal--) {
      if (places[animal] !== 0) occupants[places[animal]] = speciesOf[animal] + 1;
    }
  }

  function repeatEndsOfRow(y: number): void {
    const first = placeAt(0, y);
    occupants[first - 1] = occupants[first + width - 1];
    occupants[first + width] = occupants[first];
  }

  function repeatEdges(): void {
    occupants.copyWithin(placeAt(0, -1), placeAt(0, height - 1), placeAt(width, height - 1));
    occupants.copyWithin(placeAt(0, height), placeAt(0, 0), placeAt(width, 0));
    if (height <= animals) {
      for (let y = -1; y <= height; y++) repeatEndsOfRow(y);
      return;
    }
    // Only the rows that are in somebody's view matter.
    for (const place of places) {
      for (let dy = -1; place !== 0 && dy <= 1; dy++) repeatEndsOfRow(rowAt(place) + dy);
    }
  }

  return {
    occupants,
    places,

    update(mayShare) {
      clear();
      for (let group = 0; group < living.length; group++) showGroup(group);
      if (mayShare) showFirstOfEachCell();
      repeatEdges();
    },

    around(animal) {
      const place = places[animal];
      const seen = [];
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          seen.push(place === 0 ? -1 : occupants[place + dy * stride + dx] - 1);
        }
      }
      return seen.with(4, speciesOf[animal]);
    },
  };
}

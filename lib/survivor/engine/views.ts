// What animals see: a map of who is where, with each edge repeated beyond the opposite one, so that
// looking at a neighbouring cell is one addition.

import type { World } from "./world.ts";

/** An animal in a corner of a board of one cell is seen in all nine places of a view. */
const MOST_COPIES = 9;

/** The board as it was at the last `update`. */
export interface Views {
  /** By place, 0 for nobody, or a species plus 1. A shared cell shows the first of its species. */
  readonly occupants: Uint8Array;
  /** By animal, its place, or 0 if it was dead. */
  readonly places: Int32Array;
  update(): void;
  /** The view of an animal of `species` at a place, row by row: a species, or -1 for nobody. */
  around(place: number, species: number): number[];
}

/** Makes the views of a world. */
export function createViews(world: World): Views {
  const { living, firstSlot, animalIn, placeIn, speciesOf, width, height, grid } = world;
  const occupants = new Uint8Array(grid.length);
  const places = new Int32Array(world.animals);
  /** The places that are filled, so that clearing costs no more than filling. */
  const filled = new Int32Array(MOST_COPIES * world.animals);
  let filledCount = 0;

  const isOnEdge = new Uint8Array(occupants.length);
  for (const y of [0, height - 1]) isOnEdge.fill(1, grid.placeAt(0, y), grid.placeAt(width, y));
  for (let y = 0; y < height; y++) {
    isOnEdge[grid.placeAt(0, y)] = 1;
    isOnEdge[grid.placeAt(width - 1, y)] = 1;
  }

  /** Shows the occupant of an edge's place beyond the opposite edge. Returns the new `count`. */
  function repeatBeyondEdges(place: number, count: number): number {
    const cell = grid.cellAt(place);
    const column = cell % width;
    const row = (cell - column) / width;
    for (let y = row === height - 1 ? -1 : row; y <= height; y += height) {
      for (let x = column === width - 1 ? -1 : column; x <= width; x += width) {
        const copy = grid.placeAt(x, y);
        occupants[copy] = occupants[place];
        if (copy !== place) filled[count++] = copy;
      }
    }
    return count;
  }

  function update(): void {
    for (let i = filledCount - 1; i >= 0; i--) occupants[filled[i]] = 0;
    places.fill(0);
    let count = 0;
    for (let group = 0; group < living.length; group++) {
      const end = firstSlot[group] + living[group];
      for (let slot = firstSlot[group]; slot < end; slot++) {
        const animal = animalIn[slot];
        const place = placeIn[slot];
        const occupant = speciesOf[animal] + 1;
        places[animal] = place;
        if (occupants[place] !== 0 && occupants[place] <= occupant) continue;
        occupants[place] = occupant;
        filled[count++] = place;
        if (isOnEdge[place] === 1) count = repeatBeyondEdges(place, count);
      }
    }
    filledCount = count;
  }

  function around(place: number, species: number): number[] {
    const seen = [];
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        seen.push(dx === 0 && dy === 0 ? species : occupants[place + dy * grid.stride + dx] - 1);
      }
    }
    return seen;
  }

  return { occupants, places, update, around };
}

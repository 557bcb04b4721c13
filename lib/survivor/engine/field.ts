// The board with a rim around it, as wide as the longest move. An index of it is a place, and a
// move is then one addition. Only the few moves that land on the rim need wrapping.

import type { Offset } from "../scenario/route.ts";
import type { Board } from "./board.ts";
import { integers } from "./integers.ts";

/** A place of the rim holds this, plus the place on the board that it stands for. */
export const RIM = 2 ** 30;

/** The board and its rim. */
export interface Field {
  /** The places in a row. */
  readonly stride: number;
  /** By place, a number: see `RIM`. Those of the board itself are the stepper's to use. */
  readonly ground: Int32Array;
  placeAt(x: number, y: number): number;
  /** The cell, y * width + x, of a place on the board. */
  cellAt(place: number): number;
  /** Calls `visit` for each place of the rim, with its x and y. */
  forEachOfRim(visit: (place: number, x: number, y: number) => void): void;
}

/** The shortest offset that leads to the same cell as a point does. */
export function shortestOffset(point: number, { width, height }: Board): Offset {
  const x = point & 0xffff, y = point >> 16;
  return [2 * x > width ? x - width : x, 2 * y > height ? y - height : y];
}

/**
 * Makes a field whose rim is `rim` places wide on the west and east, and on the north and south.
 */
export function createField({ width, height }: Board, [rimX, rimY]: Offset): Field {
  const stride = width + 2 * rimX, corner = rimY * stride + rimX;
  const ground = integers(stride * (height + 2 * rimY));
  const placeAt = (x: number, y: number): number => corner + Math.imul(y, stride) + x | 0;
  const cellAt = (place: number): number =>
    place - corner - Math.imul((place - corner) / stride | 0, 2 * rimX) | 0;

  const forEachOfRim: Field["forEachOfRim"] = (visit) => {
    for (let y = -rimY; y < height + rimY; y++) {
      for (let x = -rimX; x < width + rimX; x++) {
        if (x === 0 && y >= 0 && y < height) x = width;
        visit(placeAt(x, y), x, y);
      }
    }
  };
  forEachOfRim((place, x, y) => {
    ground[place] = RIM + placeAt((x + width) % width, (y + height) % height);
  });
  return { stride, ground, placeAt, cellAt, forEachOfRim };
}

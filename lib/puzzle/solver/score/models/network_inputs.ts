// What the network sees at one place on a side: the pixels round it, finely near the seam and
// coarsely further off, those that lay beside the piece and bled into it, and where the cut ran.

import type { Box } from "../../../image/cut.ts";
import { exactBox } from "../../layout/layout.ts";
import type { Pieces } from "../../pieces.ts";
import { pieceOf } from "../../sides.ts";
import { rimLengths, RimReader } from "../rims.ts";
import { type Matrix, zeroMatrix } from "./matrix.ts";
import { type Patch, patchGrid, PatchMeans } from "./patch_means.ts";

/** The samples that one place covers. Patches count from its first. */
const PLACE = 2;
const REACH = { beside: 8, inside: 24 };
/** The side of a block of JPEG, in brightness. In colour it is usually twice that. */
const BLOCK = 8;

const NEAR_BRIGHTNESS = patchGrid(0, [0, 1, 2, 3, 4], [-3, -2, -1, 0, 1, 2, 3, 4, 5]);
const NEAR_COLOUR = [1, 2].flatMap((channel) => patchGrid(channel, [0, 2, 4, 7], [-4, 0, 2, 6]));
const PATCHES = [
  ...NEAR_BRIGHTNESS,
  ...NEAR_COLOUR,
  ...patchGrid(0, [-2, -1, 0], [-2, 0, 2, 4]),
  ...patchGrid(0, [-7, -4, -2], [-3, 5]),
  ...patchGrid(0, [4, 6, 8], [-5, -2, 0, 2, 4, 7]),
  ...patchGrid(0, [0, 2], [-8, -3]),
  ...patchGrid(0, [0, 2], [5, 10]),
  ...patchGrid(0, [8, 12, 20], [-8, -2, 4, 10]),
  ...patchGrid(0, [0, 3, 8, 16, 24], [-24, 1, 26]),
  ...[1, 2].flatMap((channel) => [
    ...patchGrid(channel, [-8, -4, -2, 0], [-1, 3]),
    ...patchGrid(channel, [0, 1], [0, 2]),
    ...patchGrid(channel, [7, 12, 20], [-8, 1, 10]),
    ...patchGrid(channel, [2, 8, 24], [-24, 26]),
  ]),
];

/** By channel: the patch whose mean is the level of a place. */
const LEVEL_PATCHES: readonly Patch[] = [
  { channel: 0, outer: 0, inner: 2, from: 0, to: 2 },
  { channel: 1, outer: 1, inner: 5, from: -1, to: 3 },
  { channel: 2, outer: 1, inner: 5, from: -1, to: 3 },
];
/** The contrast of a flat place, which keeps its noise from looking like a pattern. */
const LEAST_CONTRAST = 0.5;

/** The numbers that the network takes for one place: a multiple of 4, as fitting needs. */
export const INPUTS: number = PATCHES.length + 16;

/** What was read along a side. Each matrix has a row for each place. */
export interface Reading {
  readonly inputs: Matrix;
  /** By channel. The patches among the inputs are measured from its level, in units of its contrast. */
  readonly levels: Matrix;
  readonly contrasts: Matrix;
}

/** The places on a side of `length` samples. They are even, so that no place is the middle one. */
export function countPlaces(length: number): number {
  return 2 * Math.max(1, Math.round(length / (2 * PLACE)));
}

/** The first sample of a place. The facing side, which runs the other way, has the same places. */
function startOf(place: number, length: number): number {
  const last = countPlaces(length) - 1;
  const room = length - PLACE;
  if (2 * place < last) return Math.round(place * room / last);
  return room - Math.round((last - place) * room / last);
}

/** Where a side was cut, in pixels that count into its piece and along it. */
interface Cut {
  /** Its outermost line and its first pixel, from the corner of the file, where JPEG's blocks start. */
  readonly line: number;
  readonly start: number;
  /** How far its piece's box lies from the true tile, which in a resized picture is between pixels. */
  readonly inset: number;
  readonly shift: number;
}

/** By direction: where a box's edge lies, on an axis that points into the box. */
function edgesOf({ left, top, width, height }: Box): number[] {
  return [top, -(left + width), -(top + height), left];
}

function cutOf({ boxes, tileNumbers, tiles }: Pieces, side: number): Cut {
  const box = boxes[pieceOf(side)];
  const exact = edgesOf(exactBox(tiles.layout, tileNumbers[pieceOf(side)]));
  const insets = edgesOf(box).map((edge, direction) => edge - exact[direction]);
  // Loose tiles are stacked in one picture, but each was a file of its own.
  const inFile = edgesOf(tiles.loose ? { ...box, top: 0 } : box);
  const own = side & 3;
  const next = (own + 1) & 3;
  const previous = (own + 3) & 3;
  return {
    line: inFile[own],
    start: inFile[previous],
    inset: insets[own],
    shift: (insets[previous] - insets[next]) / 2,
  };
}

/** Keeps a sharp edge from drowning the rest. */
function compress(value: number): number {
  return value / Math.sqrt(2 + Math.abs(value));
}

/** From 1 at an end of the side, to 0 at a few samples from it. */
function nearness(samples: number): number {
  return Math.max(0, 1 - samples / 3);
}

/** Reads the network's inputs. Each reading overwrites the last of its length. */
export class InputReader {
  /** For the sides at the top and the bottom, and for those at the left and the right. */
  readonly readings: readonly Reading[];
  readonly #pieces: Pieces;
  readonly #rims: RimReader;
  readonly #means: PatchMeans;

  constructor(pieces: Pieces) {
    this.#pieces = pieces;
    this.#rims = new RimReader(pieces, REACH);
    const lengths = rimLengths(pieces);
    const longest = Math.max(...lengths);
    this.#means = new PatchMeans({ lines: REACH.beside + REACH.inside, longest });
    this.readings = lengths.map(countPlaces).map((places) => ({
      inputs: zeroMatrix(places, INPUTS),
      levels: zeroMatrix(places, LEVEL_PATCHES.length),
      contrasts: zeroMatrix(places, LEVEL_PATCHES.length),
    }));
  }

  read(side: number): Reading {
    const { width, height, tiles: { layout } } = this.#pieces;
    const reading = this.readings[side & 1];
    const rim = this.#rims.read(side);
    const cut = cutOf(this.#pieces, side);
    const gap = Math.min(side & 1 ? layout.gapX : layout.gapY, BLOCK);
    const pixelsASample = (side & 1 ? height : width) / rim.length;
    this.#means.load(rim);
    for (let place = 0; place < reading.inputs.rows; place++) {
      const start = startOf(place, rim.length);
      this.#readPatches(reading, place, start);
      const angle = 2 * Math.PI * (cut.start + (start + PLACE / 2) * pixelsASample) / BLOCK;
      const first = place * LEVEL_PATCHES.length;
      // Each is brought to about -1 to 1.
      reading.inputs.values.set([
        1,
        Math.log(reading.contrasts.values[first]) - 1,
        Math.log(reading.contrasts.values[first + 1]),
        reading.levels.values[first] / 64 - 2,
        nearness(start),
        nearness(rim.length - PLACE - start),
        Number(cut.line % BLOCK === 0),
        2 * (cut.line & (BLOCK - 1)) / BLOCK - 1,
        (cut.line & (2 * BLOCK - 1)) / BLOCK - 1,
        cut.line & 1,
        Math.cos(angle),
        Math.sin(angle),
        3 * cut.inset,
        4 * cut.shift,
        layout.drawnLines ? Math.sqrt(gap) : 0,
        layout.drawnLines ? 0 : Math.sqrt(gap),
      ], place * INPUTS + PATCHES.length);
    }
    return reading;
  }

  /** Fills in a place's levels and contrasts, and the inputs that are patches. */
  #readPatches(reading: Reading, place: number, start: number): void {
    const inputs = reading.inputs.values;
    const levels = reading.levels.values;
    const contrasts = reading.contrasts.values;
    const row = place * INPUTS;
    const first = place * LEVEL_PATCHES.length;
    for (const patch of LEVEL_PATCHES) {
      levels[first + patch.channel] = this.#means.mean(patch, start);
    }
    let brightness = 0;
    let colour = 0;
    for (let i = 0; i < PATCHES.length; i++) {
      const difference = this.#means.mean(PATCHES[i], start) - levels[first + PATCHES[i].channel];
      inputs[row + i] = difference;
      if (i < NEAR_BRIGHTNESS.length) brightness += Math.abs(difference);
      else if (i < NEAR_BRIGHTNESS.length + NEAR_COLOUR.length) colour += Math.abs(difference);
    }
    contrasts[first] = LEAST_CONTRAST + brightness / NEAR_BRIGHTNESS.length;
    contrasts[first + 1] = contrasts[first + 2] = LEAST_CONTRAST + colour / NEAR_COLOUR.length;
    for (let i = 0; i < PATCHES.length; i++) {
      inputs[row + i] = compress(inputs[row + i] / contrasts[first + PATCHES[i].channel]);
    }
  }
}

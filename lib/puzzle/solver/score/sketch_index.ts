// Scoring every pair of sides in full would take minutes at 10,000 pieces. A sketch of each side,
// the first terms of its cosine transform, finds the pairs that are worth scoring.

import { opposite, pieceOf, type TurnStep } from "../sides.ts";
import { DIMENSIONS, KdTree } from "./kd_tree.ts";
import { CHANNELS } from "./rims.ts";
import type { SeamScorer } from "./seam_scorer.ts";

/** For each number in a sketch: its channel, and how many half periods of its cosine span the side. */
const CHANNEL = [0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0, 0, 1, 2, 0];
const FREQUENCY = [0, 0, 0, 1, 2, 1, 1, 3, 4, 2, 2, 5, 6, 3, 3, 7];

/** The sketch of every side. */
export function sketchesOf(scorer: SeamScorer): Float32Array {
  const sketches = new Float32Array(scorer.sides * DIMENSIONS);
  // For the sides at the top and the bottom, and for those at the left and the right.
  const cosines = [0, 1].map((side) =>
    CHANNEL.map((channel, n) => {
      const length = scorer.levels(side, CHANNELS[channel]).length / 2;
      const weight = (channel === 0 ? 1 : scorer.model.colourWeight) / length;
      const angle = Math.PI * FREQUENCY[n] / length;
      return Float32Array.from({ length }, (_, i) => weight * Math.cos(angle * (i + 0.5)));
    })
  );
  for (let side = 0; side < scorer.sides; side++) {
    const channels = CHANNELS.map((channel) => scorer.levels(side, channel));
    for (let n = 0; n < DIMENSIONS; n++) {
      const levels = channels[CHANNEL[n]];
      const cosine = cosines[side & 1][n];
      let sum = 0;
      for (let i = 0; i < cosine.length; i++) sum += cosine[i] * levels[2 * i];
      sketches[side * DIMENSIONS + n] = sum;
    }
  }
  return sketches;
}

/** Finds the sides that roughly continue a side. */
export class SketchIndex {
  readonly #sketches: Float32Array;
  readonly #blank: number;
  /** A tree for each set of directions that a piece's turns can take into each other. */
  readonly #trees: readonly KdTree[];
  readonly #query = new Float32Array(DIMENSIONS);

  constructor(sketches: Float32Array, { turnStep, blank }: { turnStep: TurnStep; blank: number }) {
    this.#sketches = sketches;
    this.#blank = blank;
    const sides = Int32Array.from({ length: sketches.length / DIMENSIONS }, (_, side) => side);
    this.#trees = Array.from({ length: turnStep }, (_, direction) => {
      const members = sides.filter((side) =>
        side % turnStep === direction && pieceOf(side) !== blank
      );
      return new KdTree(sketches, members);
    });
  }

  /** About `count` sides of other pieces that could meet `side`, with sketches near to its own. */
  candidates(side: number, count: number): number[] {
    if (pieceOf(side) === this.#blank) return [];
    // The facing side runs the other way, which changes the sign of its odd terms.
    for (let n = 0; n < DIMENSIONS; n++) {
      this.#query[n] = this.#sketches[side * DIMENSIONS + n] * (FREQUENCY[n] % 2 === 0 ? 1 : -1);
    }
    const tree = this.#trees[opposite(side) % this.#trees.length];
    return tree.nearest(this.#query, count).filter((other) => pieceOf(other) !== pieceOf(side));
  }
}

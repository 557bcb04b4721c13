// Links and saved games hold only a seed: a change to what a seed deals would break them.

import { InputError } from "../../input_error.ts";
import { type Chance, prngOf, randomBelow, shuffle } from "../../random.ts";
import type { Board, Grid } from "../board.ts";
import { countPieces } from "../image/cut.ts";
import { ALL_DIFFER, type Likeness } from "./likeness.ts";

/** How to shuffle. */
export interface DealOptions extends Chance {
  /** Whether pieces are turned as well as moved. True unless given. */
  readonly turns?: boolean;
  /** Which pieces look alike, so that no deal looks solved. Unless given, all differ. */
  readonly likeness?: Likeness;
}

/** Shuffles the pieces of a grid, and turns them at random. The result is never already solved. */
export function deal(grid: Grid, options: DealOptions): Board {
  const { rows, columns } = { ...grid };
  const { turns = true, likeness = ALL_DIFFER, ...chance } = { ...options };
  const count = countPieces({ rows, columns });
  const prng = prngOf(chance);
  // If any two pieces differ, at least half of all shuffles show it.
  for (let tries = 0; tries < 32; tries++) {
    const pieces = shuffle(prng, Array.from({ length: count }, (_, piece) => piece));
    const cells = pieces.map((piece) => ({ piece, turns: turns ? randomBelow(prng, 4) : 0 }));
    if (!cells.every(likeness)) return { rows, columns, cells };
  }
  throw new InputError(
    "This picture is so plain that every deal looks solved. Choose one with more detail.",
  );
}

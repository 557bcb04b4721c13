// Loose tiles do not say how many rows they made. Every grid that holds them is tried, and the true
// one breaks the fewest good seams.

import { seededPrng } from "../../../random.ts";
import type { Assembly, Puzzle } from "./assembly.ts";
import { Rebuilder } from "./rebuilder.ts";

/** The moves that each grid gets in a round, after which the worse half drops out. */
const MOVES_A_ROUND = 2;
/** More drop out of a large puzzle, so that those left have about this many pieces together. */
const MOST_PIECES_A_ROUND = 15_000;

/** A first assembly, in the grid that suits the pieces best (successive halving). */
export function findShape(puzzle: Puzzle): Assembly {
  const count = puzzle.rows * puzzle.columns;
  let entrants = [...Array(count + 1).keys()].filter((rows) => count % rows === 0).map((rows) => {
    const rebuilder = new Rebuilder({ ...puzzle, rows, columns: count / rows }, seededPrng(1));
    return { rebuilder, best: rebuilder.restart() };
  });
  while (entrants.length > 1) {
    entrants.sort((a, b) => a.best.total - b.best.total);
    entrants = entrants.slice(
      0,
      Math.ceil(Math.min(entrants.length / 2, MOST_PIECES_A_ROUND / count)),
    );
    for (const entrant of entrants) {
      const { rebuilder } = entrant;
      for (let i = 0; i < MOVES_A_ROUND; i++) {
        for (const assembly of [rebuilder.restart(), rebuilder.keepSegment(entrant.best)]) {
          if (assembly.total < entrant.best.total) entrant.best = assembly;
        }
      }
    }
  }
  return entrants[0].best;
}

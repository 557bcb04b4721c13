// A large neighbourhood search ("ruin and recreate"): the best assembly so far is rebuilt in part,
// again and again, and replaced whenever the total penalty falls. It counts its work and reads no
// clock, so a slow machine gets the same result as a fast one.

import { seededPrng } from "../../../random.ts";
import { DOWN, QUARTER_TURNS, RIGHT } from "../sides.ts";
import type { Assembly, Puzzle } from "./assembly.ts";
import { Rebuilder } from "./rebuilder.ts";
import { roll } from "./roll.ts";

/** The most work in all. It is multiplied by the square root of the number of pieces. */
const MOST_WORK = 900_000;
/** The most work since the last clear gain, multiplied likewise. */
const MOST_IDLE_WORK = 280_000;
/** The least that those are multiplied by, since so much work takes under a second. */
const LEAST_ROOT = 36;
/** A nearly sure assembly stops sooner: after this much idle work for each piece and each suspect seam. */
const IDLE_WORK_A_PIECE = 600;
const IDLE_WORK_A_SUSPECT = 40_000;
/** A smaller fall in the total is kept, but is no reason to go on. */
const CLEAR_GAIN = 2;
/** A smaller puzzle gets the idle work of this many pieces, which still takes no time. */
const FEWEST_PIECES = 200;

/** Looks for the assembly with the least total penalty, from `start` if there is one. */
export function search(
  puzzle: Puzzle,
  { start, onProgress }: { start?: Assembly; onProgress: (share: number) => void },
): Assembly {
  const { rows, columns, penalties, turnStep } = puzzle;
  const rebuilder = new Rebuilder(puzzle, seededPrng(1));
  let best = start ?? rebuilder.restart();
  const canLieAcross = turnStep === QUARTER_TURNS && rows !== columns;
  // Each move gets its share of the work.
  const moves = [
    { share: 5, make: () => rebuilder.repairPatches(best) },
    { share: 2, make: () => rebuilder.keepLargeSegments(best) },
    { share: 1, make: () => rebuilder.keepSegment(best) },
    { share: 1, make: () => rebuilder.slideSegment(best) },
    { share: 1, make: () => rebuilder.restart() },
    ...canLieAcross ? [{ share: 1, make: () => rebuilder.turnSegment(best) }] : [],
  ].map((move) => ({ ...move, spent: 0 }));

  const size = Math.max(Math.sqrt(rows * columns), LEAST_ROOT);
  const leastIdle = IDLE_WORK_A_PIECE * Math.max(rows * columns, FEWEST_PIECES);
  let lastGain = { work: 0, total: best.total };
  for (let work = 0; work < MOST_WORK * size;) {
    const earned = leastIdle + IDLE_WORK_A_SUSPECT * best.suspects.length;
    if (work - lastGain.work >= Math.min(MOST_IDLE_WORK * size, earned)) break;
    onProgress(work / (MOST_WORK * size));
    const move = moves.reduce((a, b) => b.spent / b.share < a.spent / a.share ? b : a);
    const before = penalties.work;
    const assembly = move.make();
    move.spent += penalties.work - before;
    work += penalties.work - before;
    if (assembly.total < best.total) best = assembly;
    if (best.total < lastGain.total - CLEAR_GAIN) lastGain = { work, total: best.total };
  }
  for (const direction of [RIGHT, DOWN] as const) {
    const rolled = roll(best, direction, penalties);
    if (rolled.total < best.total) best = rolled;
  }
  return best;
}

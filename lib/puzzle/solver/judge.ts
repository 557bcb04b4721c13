import { CRISP, type Reading, SMUDGED } from "./cues.ts";
import { Lookalikes } from "./lookalikes.ts";
import { Seams } from "./seams.ts";
import { EMPTY } from "./sides.ts";
import type { Rims } from "./strips.ts";

/** One reading of a picture's sides: which could meet, and how well they do. */
export interface Judge {
  readonly sides: number;
  readonly seams: Seams;
  readonly lookalikes: Lookalikes;
}

/** The readings are compared on this many plain matches, or on as many as these sides give. */
const ENOUGH_MATCHES = 60;
const MOST_SIDES = 400;
/** The lookalikes that a match must beat. */
const RIVALS = 24;
/** The lead over every rival, in cost, that makes a match plain. */
const PLAIN_LEAD = 2.4;
/** The share of the plain matches that the crisp reading must find to be trusted. */
const LEAST_AGREEMENT = 0.93;

/** The side that is plainly the best to lay against `side`, or `EMPTY`. */
function plainMatch({ seams, lookalikes }: Judge, side: number): number {
  let best = Infinity, second = Infinity, choice = EMPTY;
  for (const rival of lookalikes.of(side, RIVALS)) {
    const cost = seams.cost(side, rival);
    second = Math.min(second, Math.max(best, cost));
    if (cost < best) [best, choice] = [cost, rival];
  }
  return second - best > PLAIN_LEAD ? choice : EMPTY;
}

/**
 * The judge that suits a picture. The smudged reading finds the plain matches in any picture. The
 * crisp one is far keener, but compression misleads it, which shows when it misses those matches.
 */
export function chooseJudge(rims: Rims, turns: boolean): Judge {
  const { sides } = rims.fine;
  const judgeBy = ({ cues, sketch }: Reading): Judge => ({
    sides,
    seams: new Seams(rims, cues),
    lookalikes: new Lookalikes(rims.fine, { sketch, turns }),
  });
  const smudged = judgeBy(SMUDGED), crisp = judgeBy(CRISP);
  let plain = 0, agreed = 0;
  for (let side = 0; side < Math.min(sides, MOST_SIDES) && plain < ENOUGH_MATCHES; side++) {
    const match = plainMatch(smudged, side);
    if (match === EMPTY || plainMatch(smudged, match) !== side) continue;
    plain++;
    const rivals = crisp.lookalikes.of(side, RIVALS);
    const cost = crisp.seams.cost(side, match);
    if (rivals.every((rival) => crisp.seams.cost(side, rival) >= cost)) agreed++;
  }
  // One miss is forgiven, since a small puzzle has few matches.
  return agreed + 1 >= LEAST_AGREEMENT * plain ? crisp : smudged;
}

// Nothing in a picture says what was done to its rims, so each seam model is tried on a sample of
// sides. A good model finds best buddies (Pomeranz, Shemesh and Ben-Shahar): two sides that are each
// other's best match. Four such pairs round one corner are a loop, which is hardly ever chance.

import type { Pieces } from "../pieces.ts";
import { nextSide, NONE, opposite, type TurnStep } from "../sides.ts";
import { MODELS } from "./models/mod.ts";
import { SeamScorer } from "./seam_scorer.ts";
import { sketchesOf, SketchIndex } from "./sketch_index.ts";

const MOST_SAMPLED = 240;
/** The candidates that a best match must beat. */
const RIVALS = 24;
/** What a loop counts for, beside a pair of best buddies. */
const LOOP_POINTS = 3;
/** The first model is the keenest where it is right, so another must beat it by this factor. */
const CLEAR_WIN = 1.05;
/** Trying a model takes long with this many sides, so the first is kept if it earns this share. */
const MANY_SIDES = 6000;
const GOOD_ENOUGH = 0.3;

/** A seam model, and how it did on the sample. */
export interface Trial {
  readonly scorer: SeamScorer;
  readonly sketches: Float32Array;
  readonly index: SketchIndex;
  /** The share of the possible points that it earned. */
  readonly points: number;
  /** Of those points, the share that came from sides that face each other with no turn. */
  readonly unturned: number;
}

/** Makes the function that gives a side's best buddy, or `NONE`. */
function buddyFinder(scorer: SeamScorer, index: SketchIndex): (side: number) => number {
  const known = new Map<number, number>();
  function bestMatch(side: number): number {
    let best = known.get(side);
    if (best !== undefined) return best;
    let least = Infinity;
    for (const rival of index.candidates(side, RIVALS)) {
      const cost = scorer.cost(side, rival);
      if (cost < least) [least, best] = [cost, rival];
    }
    known.set(side, best ?? NONE);
    return best ?? NONE;
  }
  return (side) => {
    const match = bestMatch(side);
    return match !== NONE && bestMatch(match) === side ? match : NONE;
  };
}

function tryModel(scorer: SeamScorer, pieces: Pieces, turnStep: TurnStep): Trial {
  const sketches = sketchesOf(scorer);
  const index = new SketchIndex(sketches, { turnStep, blank: pieces.blank });
  const buddyOf = buddyFinder(scorer, index);
  const { layout, loose } = pieces.tiles;
  // The ends of strips meet nothing, and would only add noise.
  const canMeet = (side: number): boolean =>
    loose || turnStep === 1 || (side & 1 ? layout.columns : layout.rows) > 1;
  const sample = [...Array(Math.min(scorer.sides, MOST_SAMPLED)).keys()].filter(canMeet);
  let points = 0;
  let unturned = 0;
  for (const side of sample) {
    const buddy = buddyOf(side);
    if (buddy === NONE) continue;
    let round = buddy;
    for (let i = 0; i < 3 && round !== NONE; i++) round = buddyOf(nextSide(round));
    const earned = round !== NONE && nextSide(round) === side ? 1 + LOOP_POINTS : 1;
    points += earned;
    if ((buddy & 3) === opposite(side)) unturned += earned;
  }
  const possible = sample.length * (1 + LOOP_POINTS);
  return { scorer, sketches, index, points: points / possible, unturned: unturned / (points || 1) };
}

/** The trial of the seam model that suits some pieces. */
export function chooseModel(pieces: Pieces, turnStep: TurnStep): Trial {
  const [first, ...others] = Object.values(MODELS);
  let best = tryModel(new SeamScorer(pieces, first), pieces, turnStep);
  if (best.scorer.sides > MANY_SIDES && best.points > GOOD_ENOUGH) return best;
  let toBeat = CLEAR_WIN * best.points;
  for (const model of others) {
    const trial = tryModel(new SeamScorer(pieces, model), pieces, turnStep);
    if (trial.points > toBeat) [best, toBeat] = [trial, trial.points];
  }
  return best;
}

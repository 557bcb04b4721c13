// Nothing in a picture says what was done to its rims, so the seam models are tried on a sample of
// sides. A good model finds best buddies (Pomeranz, Shemesh and Ben-Shahar): two sides that are each
// other's best match. Four such pairs round one corner are a loop, which is hardly ever chance.

import type { Grid } from "../../board.ts";
import type { Pieces } from "../pieces.ts";
import {
  nextSide,
  NONE,
  opposite,
  pieceOf,
  QUARTER_TURNS,
  stepOf,
  type TurnStep,
} from "../sides.ts";
import { CLEAN } from "./models/clean.ts";
import { DAMAGED } from "./models/damaged.ts";
import { linearModel } from "./models/linear.ts";
import { loadNetwork, networkModel } from "./models/network.ts";
import { RimReader } from "./rims.ts";
import type { SeamModel } from "./seam_model.ts";
import { SeamScorer } from "./seam_scorer.ts";
import { sketchesOf, SketchIndex } from "./sketch_index.ts";

const MOST_SAMPLED = 320;
/** The candidates that a best match must beat. */
const RIVALS = 24;
/** What a loop counts for, beside a pair of best buddies. */
const LOOP_POINTS = 3;
/** A model whose merit is this, divided by the root of the number of pieces, is taken at once. */
const GOOD_MERIT = 13;
/** However few the pieces, no more merit than this is asked for. */
const BEST_MERIT = 0.97;
/** From this many pieces on, two that lay side by side are unlikely to belong so. */
const WELL_SHUFFLED = 50;
/** With fewer pieces, a model can earn this merit on mere noise. */
const CHANCE_MERIT = 0.3;
/** Colour changes this many times more across a crisp cut than next to it. */
const CRISP_CUT = 3.6;

/** A seam model, and how it did on the sample. */
export interface ChosenModel {
  readonly scorer: SeamScorer;
  readonly sketches: Float32Array;
  /** Its points for sides that did not lie together, as a share of what every seam would earn. */
  readonly merit: number;
  /** How often its best buddies face each other with no turn: 0 as by chance, 1 always. */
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

/** Whether two sides touched in the scrambled picture, where smearing makes them look alike. */
function layTogether({ tiles, tileNumbers }: Pieces, a: number, b: number): boolean {
  const step = stepOf(a & 3, tiles.layout.columns);
  return (b & 3) === opposite(a) && tileNumbers[pieceOf(b)] === tileNumbers[pieceOf(a)] + step;
}

/** The points that an average side earns when every seam of a grid is found. */
function fullPoints({ rows, columns }: Grid): number {
  const seams = 2 * rows * columns - rows - columns;
  const corners = (rows - 1) * (columns - 1);
  return (2 * seams + 4 * LOOP_POINTS * corners) / (4 * rows * columns);
}

function tryModel(scorer: SeamScorer, pieces: Pieces, turnStep: TurnStep): ChosenModel {
  const sketches = sketchesOf(scorer);
  const buddyOf = buddyFinder(scorer, new SketchIndex(sketches, { turnStep, blank: pieces.blank }));
  const { layout, loose } = pieces.tiles;
  const count = pieces.boxes.length;
  const sampled = Math.min(scorer.sides, MOST_SAMPLED);
  let points = 0;
  let unturned = 0;
  let asTheyLay = 0;
  for (let side = 0; side < sampled; side++) {
    // The ends of strips meet nothing, and would only add noise.
    const isEnd = (side & 1 ? layout.columns : layout.rows) === 1;
    if (isEnd && !loose && turnStep !== QUARTER_TURNS) continue;
    const buddy = buddyOf(side);
    if (buddy === NONE) continue;
    const wereNeighbours = layTogether(pieces, side, buddy);
    if (wereNeighbours && count >= WELL_SHUFFLED) continue;
    let round = buddy;
    for (let i = 0; i < 3 && round !== NONE; i++) round = buddyOf(nextSide(round));
    const earned = round !== NONE && nextSide(round) === side ? 1 + LOOP_POINTS : 1;
    points += earned;
    if (wereNeighbours) asTheyLay += earned;
    if ((buddy & 3) === opposite(side)) unturned += earned;
  }
  const grid = loose ? { rows: Math.sqrt(count), columns: Math.sqrt(count) } : layout;
  const merit = (points - asTheyLay) / (sampled * fullPoints(grid));
  const byChance = turnStep / 4;
  const beyondChance = (unturned / points - byChance) / (1 - byChance);
  return { scorer, sketches, merit, unturned: beyondChance || 0 };
}

/** Whether colour changes at the cuts from one pixel to the next, as it does in no smeared picture. */
function hasCrispCuts(pieces: Pieces): boolean {
  const reader = new RimReader(pieces, { beside: 1, inside: 2 });
  let atCuts = 0;
  let inside = 0;
  for (let side = 0; side < 4 * pieces.boxes.length; side++) {
    const { length, channels } = reader.read(side);
    for (const values of [channels.blueness, channels.redness]) {
      for (let i = length; i < 2 * length; i++) {
        atCuts += Math.abs(values[i] - values[i - length]);
        inside += Math.abs(values[i] - values[i + length]);
      }
    }
  }
  return atCuts > CRISP_CUT * inside;
}

/** The seam model that suits some pieces: the quick one for clean rims, or the one for damaged. */
export function chooseModel(pieces: Pieces, turnStep: TurnStep): ChosenModel {
  const { tileWidth, tileHeight, gapX, gapY } = pieces.tiles.layout;
  const count = pieces.boxes.length;
  const attempt = (model: SeamModel): ChosenModel =>
    tryModel(new SeamScorer(pieces, model), pieces, turnStep);
  const tryDamaged = (): ChosenModel => attempt(networkModel(loadNetwork(DAMAGED)));
  const wasResized = ![tileWidth, tileHeight, gapX, gapY].every(Number.isInteger);
  if (wasResized) return tryDamaged();

  const clean = attempt(linearModel(CLEAN));
  if (clean.merit >= Math.min(GOOD_MERIT / Math.sqrt(count), BEST_MERIT)) return clean;
  // With few pieces, one chance match could decide between the models.
  const mayBeChance = count < WELL_SHUFFLED && gapX + gapY === 0;
  if (mayBeChance && hasCrispCuts(pieces)) return clean;
  const damaged = tryDamaged();
  return damaged.merit > Math.max(clean.merit, mayBeChance ? CHANCE_MERIT : 0) ? damaged : clean;
}

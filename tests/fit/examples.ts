// @ts-nocheck: tests carry no types.
// What each seam model learns from: scrambled photographs, damaged as its kind of picture is.

import { visitSeams } from "../../lib/puzzle/solver/assemble/assembly.ts";
import { cutTiles } from "../../lib/puzzle/solver/layout/tiles.ts";
import { piecesOf } from "../../lib/puzzle/solver/pieces.ts";
import { RimReader } from "../../lib/puzzle/solver/score/rims.ts";
import { reachOf } from "../../lib/puzzle/solver/score/seam_model.ts";
import { SeamScorer } from "../../lib/puzzle/solver/score/seam_scorer.ts";
import { sketchesOf, SketchIndex } from "../../lib/puzzle/solver/score/sketch_index.ts";
import { NONE, opposite, QUARTER_TURNS, sideFacing } from "../../lib/puzzle/solver/sides.ts";
import { pick, randomBelow, shuffle } from "../../lib/random.ts";
import * as found from "../lib/puzzle/solver/found.ts";

/** The sides that are asked about in each puzzle, and the candidates for each. */
const SIDES = 130, CANDIDATES = 100;
/** About this many candidates are drawn as rivals, to stand for them all. */
const RIVALS = 6;

/** By model: what is done to a scrambled picture. */
export const DAMAGE = {
  clean: (puzzle) => puzzle,
  lines: (puzzle, prng) => found.withLines(puzzle, { thickness: pick(prng, [1, 2, 2, 3, 4]) }),
  jpeg: (puzzle, prng) => found.asJpeg(puzzle, pick(prng, [65, 75, 75, 80, 90])),
  async resized(puzzle, prng) {
    const page = { gap: 1 + randomBelow(prng, 6), colour: pick(prng, [found.WHITE, found.SLATE]) };
    const spread = prng() < 0.25 ? found.onPage(puzzle, page) : puzzle;
    const resized = await found.resized(spread, 0.7 + 0.9 * prng() * prng());
    return prng() < 0.7 ? found.asJpeg(resized, 90) : resized;
  },
};

/** The pieces of a photograph after some `damage`, and each pair of sides that was a seam. */
export async function puzzleOf(photo, damage, prng) {
  const width = (damage === DAMAGE.resized ? 34 : 26) + randomBelow(prng, 12);
  const whole = found.scrambled(photo, { width, turns: true, seed: randomBelow(prng, 2 ** 32) });
  const { picture, layout, dealt } = await damage(whole, prng);
  const pieces = piecesOf(cutTiles(picture, layout));
  /** By cell of the photograph: the pose that restores it. */
  const poses = [];
  pieces.tileNumbers.forEach((number, piece) => {
    const home = dealt.cells[number];
    poses[home.piece] = 4 * piece + (4 - home.turns) % 4;
  });
  const seams = [];
  visitSeams(layout, (cell, direction, next) => {
    seams.push([sideFacing(poses[cell], direction), sideFacing(poses[next], opposite(direction))]);
  });
  return { pieces, seams };
}

/** Draws rivals, the cheaper the likelier. Each has its `chance` of being drawn (sampled softmax). */
function drawRivals(candidates, prng) {
  const least = Math.min(...candidates.map(({ cost }) => cost));
  const odds = candidates.map(({ cost }) => Math.exp((least - cost) / 2));
  const total = odds.reduce((a, b) => a + b);
  return candidates.map(({ side }, i) => ({ side, chance: Math.min(1, RIVALS * odds[i] / total) }))
    .filter(({ chance }) => prng() < chance);
}

/** Some sides of a puzzle, each with its partner, some rivals, and the partner's lead over the best. */
export function examplesOf({ pieces, seams }, model, prng) {
  const scorer = new SeamScorer(pieces, model), reader = new RimReader(pieces, reachOf(model));
  const index = new SketchIndex(sketchesOf(scorer), { turnStep: QUARTER_TURNS, blank: NONE });
  return shuffle(prng, [...seams]).slice(0, SIDES).map((seam) => {
    const [side, partner] = shuffle(prng, [...seam]);
    const candidates = index.candidates(side, CANDIDATES).filter((other) => other !== partner)
      .map((other) => ({ side: other, cost: scorer.cost(side, other) }));
    const lead = Math.min(...candidates.map(({ cost }) => cost)) - scorer.cost(side, partner);
    const others = [{ side: partner, chance: 1 }, ...drawRivals(candidates, prng)];
    return { reader, side, others, lead };
  });
}

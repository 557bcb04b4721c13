// Seams cannot tell which way is up, so this is only a guess.

import { turnedBoard, turnedIndex } from "../../board.ts";
import { colourDistance } from "../../image/colour.ts";
import { type Scan, scanOfBox } from "../../image/cut.ts";
import { tileBox } from "../layout/layout.ts";
import type { Pieces } from "../pieces.ts";
import type { SeamScorer } from "../score/seam_scorer.ts";
import { cellOf, pieceOf, poseOf, type TurnStep } from "../sides.ts";
import type { Placement } from "./assembly.ts";

/** If this share of the pieces need no turn one way up, that is the way. */
const AS_GIVEN = 0.75;
/** What blueness counts for in a sky, beside brightness. */
const BLUE_WEIGHT = 3;

/** The same placement, turned clockwise by a quarter as a whole. */
function turnedPlacement(placement: Placement): Placement {
  const board = turnedBoard({ ...placement, cells: Array.from(placement.poses, cellOf) });
  return {
    rows: board.rows,
    columns: board.columns,
    poses: Int32Array.from(board.cells, poseOf),
    order: placement.order.map((cell) => turnedIndex(cell, placement)),
  };
}

/** How much a piece looks like sky: bright, and above all blue. */
function skyLikeness(scorer: SeamScorer, piece: number): number {
  let sum = 0;
  for (let side = piece * 4; side < piece * 4 + 4; side++) {
    for (const [channel, weight] of [["brightness", 1], ["blueness", BLUE_WEIGHT]] as const) {
      const levels = scorer.levels(side, channel);
      for (let i = 0; i < levels.length; i += 2) sum += weight * levels[i] / levels.length;
    }
  }
  return sum;
}

/** How much a placement's right and bottom edges differ from the leftover that lies beyond them. */
function leftoverMismatch({ rows, columns, poses }: Placement, pieces: Pieces): number {
  const { pixels, boxes, width, height, tiles: { picture, layout } } = pieces;
  const pixelAt = ({ start, across, down }: Scan, x: number, y: number): number =>
    pixels[start + x * across + y * down];
  let sum = 0;
  poses.forEach((pose, cell) => {
    const piece = scanOfBox(boxes[pieceOf(pose)], cellOf(pose).turns, picture.width);
    const place = scanOfBox(tileBox(layout, cell), 0, picture.width);
    if (layout.leftover.width > layout.gapX && cell % columns === columns - 1) {
      for (let y = 0; y < height; y++) {
        sum += colourDistance(pixelAt(piece, width - 1, y), pixelAt(place, width + layout.gapX, y));
      }
    }
    if (layout.leftover.height > layout.gapY && cell >= (rows - 1) * columns) {
      for (let x = 0; x < width; x++) {
        sum += colourDistance(
          pixelAt(piece, x, height - 1),
          pixelAt(place, x, height + layout.gapY),
        );
      }
    }
  });
  return sum;
}

/** Turns a placement the way that most pieces lay, or to meet a leftover, or with the sky on top. */
export function upright(
  placement: Placement,
  options: { pieces: Pieces; scorer: SeamScorer; turnStep: TurnStep; anyShape: boolean },
): Placement {
  const { pieces, scorer, turnStep, anyShape } = options;
  const turned = [placement];
  while (turned.length < 4) turned.push(turnedPlacement(turned.at(-1)!));
  const ways = turned.filter(({ rows }, turns) =>
    turns % turnStep === 0 && (anyShape || rows === placement.rows)
  );
  const asGiven = ways.find(({ poses }) =>
    poses.filter((pose) => cellOf(pose).turns === 0).length > AS_GIVEN * poses.length
  );
  if (asGiven) return asGiven;
  const mismatches = ways.map((way) => leftoverMismatch(way, pieces));
  if (Math.max(...mismatches) > 0) return ways[mismatches.indexOf(Math.min(...mismatches))];

  const skies = Array.from(placement.poses, (_, piece) => skyLikeness(scorer, piece));
  const scores = ways.map(({ rows, columns, poses }) =>
    poses.reduce((sum, pose, cell) => {
      const height = 0.5 - (Math.floor(cell / columns) + 0.5) / rows;
      return sum + skies[pieceOf(pose)] * height;
    }, 0)
  );
  return ways[scores.indexOf(Math.max(...scores))];
}

// @ts-nocheck: tests carry no types.
// What the seam models learn from: photographs that are varied, scrambled and perhaps damaged.

import { visitSeams } from "../../lib/puzzle/solver/assemble/assembly.ts";
import { findLayout } from "../../lib/puzzle/solver/layout/find_layout.ts";
import { cutTiles } from "../../lib/puzzle/solver/layout/tiles.ts";
import { piecesOf } from "../../lib/puzzle/solver/pieces.ts";
import { opposite, sideFacing } from "../../lib/puzzle/solver/sides.ts";
import { pick, randomBelow } from "../../lib/random.ts";
import * as found from "../lib/puzzle/solver/found.ts";

/** A photograph is shrunk to no less than this width, and cropped to no more than this size. */
const NARROWEST = 480, CROP = "640x480";
/** A window is about this many pixels a side, within these bounds in pieces. */
const WINDOW_PIXELS = 240, WINDOW_PIECES = [6, 10];

const between = (prng, least, most) => least + (most - least) * prng();

/** Another photograph from the same one: shrunk, cropped, mirrored, recoloured, and saved. */
export function varied(photo, prng) {
  const width = Math.round(between(prng, Math.min(NARROWEST, photo.width), photo.width));
  const gravity = pick(prng, ["NorthWest", "NorthEast", "SouthWest", "SouthEast", "Center"]);
  const colours = `100,${between(prng, 30, 120)},${between(prng, 0, 200)}`;
  const options = [
    ...prng() < 0.8 ? ["-resize", `${width}`] : [],
    ...["-gravity", gravity, "-crop", `${CROP}+0+0`, "+repage"],
    ...prng() < 0.5 ? ["-flop"] : [],
    ...prng() < 0.5 ? ["-modulate", colours] : [],
    ...["-sampling-factor", "2x2", "-quality", pick(prng, ["75", "75", "85", "92"])],
  ];
  return found.magick(photo, options, prng() < 0.7 ? "jpeg" : "bmp3");
}

/** Saves as a JPEG whose blocks do not start in the corner, as in a screenshot of one. */
async function asShiftedJpeg(puzzle, quality, prng) {
  const [x, y] = [randomBelow(prng, 16), randomBelow(prng, 16)];
  const options = ["-roll", `+${x}+${y}`, "-sampling-factor", "2x2", "-quality", `${quality}`];
  const saved = await found.magick(puzzle.picture, options, "jpeg");
  return { ...puzzle, picture: await found.magick(saved, ["-roll", `-${x}-${y}`], "bmp3") };
}

/** Does to a scrambled picture some of what people do: gutters or lines, resizing, and JPEG. */
export async function damaged(puzzle, prng) {
  const colour = pick(prng, [found.WHITE, found.BLACK, found.SLATE]);
  const hasLines = prng() < 0.14, isResized = prng() < 0.25;
  if (hasLines) {
    puzzle = found.withLines(puzzle, { thickness: pick(prng, [1, 2, 2, 3, 4]), colour });
  } else if (prng() < (isResized ? 0.3 : 0.06)) {
    puzzle = found.onPage(puzzle, { gap: 1 + randomBelow(prng, 6), colour });
  }
  if (isResized) puzzle = await found.resized(puzzle, between(prng, 0.7, 1.6));
  if (prng() < (hasLines ? 0.7 : isResized ? 0.3 : 0)) return puzzle;
  const quality = pick(prng, isResized ? [80, 90, 90] : [60, 75, 75, 75, 80, 90]);
  return await (prng() < 0.1 ? asShiftedJpeg : found.asJpeg)(puzzle, quality, prng);
}

/** The pieces of a photograph after some `damage`, and by cell the pose that restores it. */
export async function puzzleOf(photo, { damage, prng }) {
  const width = Math.round(prng() < 0.15 ? between(prng, 12, 60) : between(prng, 24, 40));
  const whole = found.scrambled(photo, { width, turns: true, seed: randomBelow(prng, 2 ** 32) });
  const { picture, layout, dealt } = damage ? await damage(whole, prng) : whole;
  // The solver has only the cuts that it finds, which may be a little off.
  const seen = layout === whole.layout ? layout : findLayout(picture, { grid: layout });
  const isNear = ["left", "top", "tileWidth"].every((key) => Math.abs(seen[key] - layout[key]) < 2);
  const pieces = piecesOf(cutTiles(picture, isNear ? seen : layout));
  const poses = [];
  pieces.tileNumbers.forEach((number, piece) => {
    const home = dealt.cells[number];
    poses[home.piece] = 4 * piece + (4 - home.turns) % 4;
  });
  return { pieces, poses };
}

/**
 * The pieces of one part of the photograph, which are each other's hardest rivals, and a map from
 * each of their sides to its true partner.
 */
export function windowOf({ pieces, poses }, prng) {
  const whole = pieces.tiles.layout, [fewest, most] = WINDOW_PIECES;
  const side = Math.min(Math.max(Math.round(WINDOW_PIXELS / pieces.width), fewest), most);
  const rows = Math.min(side, whole.rows), columns = Math.min(side, whole.columns);
  const top = randomBelow(prng, whole.rows - rows + 1);
  const left = randomBelow(prng, whole.columns - columns + 1);
  const kept = Array.from(
    { length: rows * columns },
    (_, cell) => poses[(top + Math.floor(cell / columns)) * whole.columns + left + cell % columns],
  );
  const sideOf = (cell, direction) => sideFacing(4 * cell + kept[cell] % 4, direction);
  const partners = new Map();
  visitSeams({ rows, columns }, (cell, direction, next) => {
    const [a, b] = [sideOf(cell, direction), sideOf(next, opposite(direction))];
    partners.set(a, b).set(b, a);
  });
  const [boxes, tileNumbers] = [pieces.boxes, pieces.tileNumbers].map((byPiece) =>
    kept.map((pose) => byPiece[pose >> 2])
  );
  return { pieces: { ...pieces, boxes, tileNumbers }, partners };
}

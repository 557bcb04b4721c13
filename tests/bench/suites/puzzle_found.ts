// @ts-nocheck: tests carry no types.
// deno task bench puzzle_found [FOLDER]
//
// How well the solver restores pictures as they are found, when it is told nothing: the images in
// a folder, or the built-in pictures.

import { readImage } from "../../../lib/cli/puzzle/image/file.ts";
import { outcomeOf } from "../../../lib/input_error.ts";
import * as puzzle from "../../../lib/puzzle/mod.ts";
import { drawTile } from "../../../lib/puzzle/solver/layout/draw.ts";
import { pick, randomBelow, seededPrng } from "../../../lib/random.ts";
import { neighbourAccuracy } from "../../lib/puzzle/solver/accuracy.ts";
import * as found from "../../lib/puzzle/solver/found.ts";
import { report } from "../measure.ts";

const prng = seededPrng(1);
const between = (least, most) => least + randomBelow(prng, most + 1 - least);
const cut = (photo, options) => found.scrambled(photo, { seed: between(1, 1e9), ...options });
const small = (photo, options) => cut(photo, { width: between(24, 40), ...options });
const large = (photo, options) => cut(photo, { width: between(40, 70), ...options });
const few = (photo, most) =>
  cut(photo, {
    width: Math.floor(photo.width / between(3, most)),
    height: Math.floor(photo.height / between(3, most)),
  });
const onPage = (scrambled, hole) =>
  found.onPage(scrambled, {
    gap: between(1, 6),
    left: between(0, 40),
    top: between(0, 40),
    colour: pick(prng, [found.WHITE, found.SLATE]),
    hole,
  });
const resized = (scrambled) => found.resized(scrambled, pick(prng, [0.7, 0.83, 0.94, 1.17, 1.55]));

/** Each kind's name, its target in percent, and how a photograph becomes one. */
const KINDS = [
  ["turned squares", 99, (photo) => small(photo, { turns: true })],
  ["few pieces, as JPEG", 98, (photo) => found.asJpeg(few(photo, 6), 85)],
  ["oblongs", 98, (photo) => small(photo, { height: between(41, 70) })],
  ["strips", 98, (photo) => cut(photo, { width: between(6, 16), height: photo.height })],
  ["a leftover edge", 98, (photo) => large(photo, { leftover: true })],
  ["loose tiles", 98, (photo) => ({ ...small(photo), loose: true })],
  ["loose tiles, turned", 98, (photo) => ({ ...small(photo, { turns: true }), loose: true })],
  ["gutters", 98, (photo) => onPage(large(photo))],
  ["JPEG", 93, (photo) => found.asJpeg(small(photo), 75)],
  ["JPEG, turned", 90, (photo) => found.asJpeg(small(photo, { turns: true }), 75)],
  ["lines", 93, (photo) => found.withLines(large(photo))],
  ["resized, as JPEG", 93, async (photo) => found.asJpeg(await resized(large(photo)), 90)],
  ["a sliding puzzle", 93, (photo) => resized(onPage(few(photo, 5), between(0, 8)))],
];

function tilesOf({ picture, layout, dealt, loose }) {
  if (!loose) return puzzle.cutTiles(picture, puzzle.findLayout(picture));
  return puzzle.looseTiles(dealt.cells.map((_, piece) => ({
    name: String(piece).padStart(5, "0"),
    picture: drawTile(puzzle.cutTiles(picture, layout), piece),
  })));
}

function measure(scrambled) {
  const solution = outcomeOf(() => puzzle.solveTiles(tilesOf(scrambled)));
  const isCutRight = solution.cells?.length === scrambled.dealt.cells.length;
  return {
    sure: solution.sure,
    right: isCutRight ? neighbourAccuracy(scrambled.dealt, solution) : 0,
  };
}

export default async function ([folder]) {
  const photos = folder === undefined
    ? puzzle.PICTURE_NAMES.map((name) => puzzle.paintPicture(name, { width: 756, height: 560 }))
    : await Promise.all(
      Array.from(Deno.readDirSync(folder), ({ name }) => `${folder}/${name}`).sort().map(readImage),
    );
  const sure = [];
  for (const [name, atLeast, make] of KINDS) {
    const results = [];
    for (const photo of photos) results.push(measure(await make(photo)));
    const mean = results.reduce((sum, { right }) => sum + right, 0) / results.length;
    report(`neighbours restored: ${name}`, 100 * mean, { unit: "%", atLeast });
    sure.push(...results.filter((result) => result.sure));
  }
  const held = sure.filter(({ right }) => right >= 0.98).length / sure.length;
  report(`at least 98% right, of ${sure.length} sure results`, 100 * held, {
    unit: "%",
    atLeast: 95,
  });
}

// In a screenshot the tiles lie on a page of one colour, perhaps among other things.

import { colourDistance } from "../../image/colour.ts";
import { type Box, pixelsOf } from "../../image/cut.ts";
import type { Picture } from "../../image/picture.ts";

/** The most pixels that are looked at along one line. */
const MOST_SAMPLES = 200;
/** A pixel this near to the page's colour is page, whatever JPEG did to it. */
const PAGE_NOISE = 24;
/** A line of the puzzle is at least this full, beside the fullest line. A caption's is not. */
const FULL_LINE = 0.3;
/** The widest gutter inside a puzzle, as a share of the picture. */
const WIDEST_GUTTER = 0.03;
/** The least of a picture that the tiles cover. */
const SMALLEST_PUZZLE = 0.04;
/** Text and line drawings leave at least this share of their page bare. */
const BARE_PAGE = 0.5;
/** Bare page is this near to the page's colour. Fog or a night sky varies more. */
const BARE_NOISE = 12;

/** The commonest colour down the left and right edges, which a toolbar or a footer leaves free. */
function pageColour(pixels: Int32Array, width: number): number {
  const counts = new Map<number, number>();
  let page = pixels[0];
  for (let start = 0; start < pixels.length; start += width) {
    for (const pixel of [pixels[start], pixels[start + width - 1]]) {
      counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
      if (counts.get(pixel)! > counts.get(page)!) page = pixel;
    }
  }
  return page;
}

/** For each line of one axis, how many of its pixels are not page, and how far from it they are. */
interface Coverage {
  readonly counts: Float32Array;
  readonly distances: Float32Array;
}

function coverageOf(
  pixels: Int32Array,
  { page, lines, step, lineStep }: { page: number; lines: number; step: number; lineStep: number },
): Coverage {
  const lineLength = pixels.length / lines;
  const counts = new Float32Array(lines);
  const distances = new Float32Array(lines);
  for (let along = 0; along < lineLength; along += Math.ceil(lineLength / MOST_SAMPLES)) {
    for (let line = 0; line < lines; line++) {
      const distance = colourDistance(pixels[along * lineStep + line * step], page);
      if (distance > PAGE_NOISE) counts[line]++;
      distances[line] += distance;
    }
  }
  return { counts, distances };
}

/** The start and length of the longest run of lines that are `share` full, but for short breaks. */
function longestRun(
  { counts, distances }: Coverage,
  { share, longestBreak }: { share: number; longestBreak: number },
): [number, number] {
  const least = share * counts.reduce((a, b) => Math.max(a, b));
  let [first, last] = [0, -1];
  for (let line = 0, start = 0, previous = -Infinity; line < counts.length; line++) {
    if (counts[line] <= least) continue;
    if (line - previous > longestBreak * counts.length + 1) start = line;
    previous = line;
    if (line - start > last - first) [first, last] = [start, line];
  }
  // Resizing and JPEG blur an edge outward. It lies where the blur is half way.
  const isBlur = (line: number, inward: number): boolean =>
    distances[line] < distances[line + 3 * inward] / 2;
  for (let i = 0; i < 8 && first > 0 && isBlur(first, 1); i++) first++;
  for (let i = 0; i < 8 && last < counts.length - 1 && isBlur(last, -1); i++) last--;
  return [first, last + 1 - first];
}

/** Where the tiles may lie: in the whole picture, inside its plain margins, or in its fullest part. */
export function candidateBoxes(picture: Picture): Box[] {
  const { width, height } = picture;
  const pixels = pixelsOf(picture);
  const boxes = [{ left: 0, top: 0, width, height }];
  const insideMargins = { share: 0, longestBreak: 1 };
  const fullestPart = { share: FULL_LINE, longestBreak: WIDEST_GUTTER };
  // With a margin only above and below, it is the corner that shows the page.
  for (const page of new Set([pageColour(pixels, width), pixels[0]])) {
    const columns = coverageOf(pixels, { page, lines: width, step: 1, lineStep: width });
    const rows = coverageOf(pixels, { page, lines: height, step: width, lineStep: 1 });
    for (const run of [insideMargins, fullestPart]) {
      const [left, width] = longestRun(columns, run);
      const [top, height] = longestRun(rows, run);
      const box = { left, top, width, height };
      const isNew = boxes.every((other) => JSON.stringify(other) !== JSON.stringify(box));
      if (isNew && width * height >= SMALLEST_PUZZLE * pixels.length) boxes.push(box);
    }
  }
  return boxes;
}

/** Whether a box shows mostly the page's own colour, as it does round text or a line drawing. */
export function isMostlyPage(picture: Picture, { left, top, width, height }: Box): boolean {
  const pixels = pixelsOf(picture);
  const page = pageColour(pixels, picture.width);
  let sampled = 0;
  let bare = 0;
  for (let y = top; y < top + height; y += Math.ceil(height / MOST_SAMPLES)) {
    for (let x = left; x < left + width; x += Math.ceil(width / MOST_SAMPLES)) {
      sampled++;
      if (colourDistance(pixels[y * picture.width + x], page) <= BARE_NOISE) bare++;
    }
  }
  return bare >= BARE_PAGE * sampled;
}

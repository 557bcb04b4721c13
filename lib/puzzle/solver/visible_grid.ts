import type { Grid } from "../board.ts";
import { MOST_PIECES } from "../image/cut.ts";
import type { Picture } from "../image/picture.ts";

/** The most pixels that are compared along one line. */
const MOST_SAMPLES = 512;
/** A cut is this many times sharper than the lines beside it. */
const SHARPER = 1.8;
/** The share of a grid's lines that must be cuts. A grid twice too fine has half at most. */
const LEAST_CUTS = 0.8;
/** The lines that a cut is compared with are this far off, past what JPEG smears. */
const ASIDE = 2;

/** The grid that a scrambled picture's cuts show, if they show one. It serves to catch a wrong flag. */
export function visibleGrid({ width, height, data }: Picture): Grid | undefined {
  /** How much the pixels change across a line, which has `length` pixels from `start`. */
  function change(start: number, { length, along, across }: Record<string, number>): number {
    let sum = 0;
    for (let i = 0; i < length; i += Math.ceil(length / MOST_SAMPLES)) {
      const at = (start + i * along) * 4;
      for (let c = 0; c < 4; c++) sum += Math.abs(data[at + c] - data[at - across * 4 + c]);
    }
    return sum;
  }
  function isCut(place: number, line: Record<string, number>): boolean {
    const at = (offset: number): number => change((place + offset) * line.across, line);
    return at(0) > SHARPER * Math.max(at(-ASIDE), at(ASIDE));
  }

  const level = { length: width, along: 1, across: width };
  const upright = { length: height, along: width, across: 1 };
  for (let side = 2 * ASIDE; side <= Math.min(width, height); side++) {
    const rows = height / side, columns = width / side;
    if (height % side !== 0 || width % side !== 0 || rows * columns > MOST_PIECES) continue;
    let cuts = 0;
    for (let y = side; y < height; y += side) cuts += Number(isCut(y, level));
    for (let x = side; x < width; x += side) cuts += Number(isCut(x, upright));
    if (cuts > LEAST_CUTS * (rows + columns - 2)) return { rows, columns };
  }
}

// Fills shapes with smooth edges. lib has no canvas, and canvases differ between platforms; this
// uses only arithmetic that every platform rounds alike.

import type { Picture } from "../image/picture.ts";
import type { Outline, Point } from "./outline.ts";
import { blend, type Gradient, type Shape } from "./shape.ts";

/** Each row of pixels is sampled along this many lines. */
const LINES = 4;
/** The coverage of a pixel that lies wholly inside a shape. */
const FULL = 256;
const SHADES = 256;

/** Paints shapes onto a picture, which shows as much of the 100 by 100 square as fills it. */
export class Raster {
  readonly picture: Picture;
  readonly #pixels: Int32Array;
  readonly #scale: number;
  /** How coverage changes at each pixel, going right; all zero between shapes. */
  readonly #steps: Int16Array;
  /** The first and last pixel of each row that the outline touches. */
  readonly #lefts: Int32Array;
  readonly #rights: Int32Array;
  readonly #shades = new Int32Array(SHADES);

  constructor(width: number, height: number) {
    this.picture = { width, height, data: new Uint8ClampedArray(width * height * 4) };
    this.#pixels = new Int32Array(this.picture.data.buffer);
    this.#scale = Math.max(width, height) / 100;
    this.#steps = new Int16Array((width + 2) * height);
    this.#lefts = new Int32Array(height).fill(width);
    this.#rights = new Int32Array(height).fill(-1);
  }

  fill([outline, paint]: Shape): void {
    const [top, bottom] = this.#markEdges(outline);
    const isFlat = !("from" in paint);
    const { from, to, colours, rings }: Gradient = isFlat
      ? { from: [0, 0], to: [1, 0], colours: [paint, paint] }
      : paint;
    const [fromX, fromY] = this.#toPixels(from);
    const [toX, toY] = this.#toPixels(to);
    const dx = toX - fromX;
    const dy = toY - fromY;
    const length = Math.sqrt(dx * dx + dy * dy);
    const last = isFlat ? 0 : Math.min(Math.ceil(length), SHADES - 1);
    for (let shade = 0; shade <= last; shade++) {
      const [red, green, blue, opacity] = blend(colours, shade / (last || 1));
      this.#shades[shade] = red | green << 8 | blue << 16 | opacity * 255 << 24;
    }
    const rate = last / length;
    for (let y = top; y < bottom; y++) {
      const down = y - fromY;
      if (rings) this.#fillRow(y, last, fromX, rate, down * rate, true);
      else this.#fillRow(y, last, fromX, dx / length * rate, down * dy / length * rate, false);
    }
  }

  #toPixels([x, y]: Point): Point {
    const { width, height } = this.picture;
    return [(x - 50) * this.#scale + width / 2, (y - 50) * this.#scale + height / 2];
  }

  /** Records where the outline crosses each sample line, and returns the rows that it spans. */
  #markEdges(outline: Outline): [top: number, bottom: number] {
    const { width, height } = this.picture;
    const steps = this.#steps;
    const lefts = this.#lefts;
    const rights = this.#rights;
    let top = height;
    let bottom = 0;
    let [x0, y0] = this.#toPixels(outline[outline.length - 1]);
    for (const point of outline) {
      const end = this.#toPixels(point);
      const x1 = end[0];
      const y1 = end[1];
      const first = Math.max(Math.round(Math.min(y0, y1) * LINES), 0);
      const stop = Math.min(Math.round(Math.max(y0, y1) * LINES), height * LINES);
      const slope = (x1 - x0) / (y1 - y0);
      const weight = (y1 > y0 ? FULL : -FULL) / LINES;
      for (let line = first; line < stop; line++) {
        const x = Math.min(Math.max(x0 + ((line + 0.5) / LINES - y0) * slope, 0), width);
        const row = line / LINES | 0;
        const column = x | 0;
        const late = (x - column) * weight | 0;
        steps[row * (width + 2) + column] += weight - late;
        steps[row * (width + 2) + column + 1] += late;
        if (column < lefts[row]) lefts[row] = column;
        if (column >= rights[row]) rights[row] = column + 1;
        if (row < top) top = row;
        if (row >= bottom) bottom = row + 1;
      }
      x0 = x1;
      y0 = y1;
    }
    return [top, bottom];
  }

  /** Blends one row, whose shade follows `(x - fromX) * rate` and `down`. */
  #fillRow(
    y: number,
    last: number,
    fromX: number,
    rate: number,
    down: number,
    rings: boolean,
  ): void {
    const { width } = this.picture;
    const pixels = this.#pixels;
    const steps = this.#steps;
    const shades = this.#shades;
    const right = this.#rights[y];
    const stepsAt = y * (width + 2);
    let coverage = 0;
    for (let x = this.#lefts[y]; x <= right; x++) {
      coverage += steps[stepsAt + x];
      steps[stepsAt + x] = 0;
      if (coverage === 0) continue;
      const across = (x - fromX) * rate;
      const shade = (rings ? Math.sqrt(across * across + down * down) : across + down) | 0;
      const colour = shades[shade < 0 ? 0 : shade > last ? last : shade];
      const share = Math.min(Math.abs(coverage), FULL) * ((colour >>> 24) + 1) >> 8;
      const under = pixels[y * width + x];
      const rest = FULL - share;
      // Red and blue are blended in one multiplication, as they lie two bytes apart.
      const redBlue = Math.imul(colour & 0xff00ff, share) + Math.imul(under & 0xff00ff, rest) | 0;
      const green = (colour & 0xff00) * share + (under & 0xff00) * rest;
      pixels[y * width + x] = redBlue + 0x800080 >> 8 & 0xff00ff | green + 0x8000 >> 8 & 0xff00 |
        255 << 24;
    }
    this.#lefts[y] = width;
    this.#rights[y] = -1;
  }
}

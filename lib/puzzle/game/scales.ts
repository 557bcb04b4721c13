// A picture's pieces seen at every scale, each half as fine as the last, for `likeness.ts` to compare.

import type { Grid } from "../board.ts";
import { bluenessOf, brightnessOf, rednessOf } from "../image/colour.ts";
import { pixelsOf, scanOf } from "../image/cut.ts";
import type { Picture } from "../image/picture.ts";

/** Every piece as `side` by `side` patches, each a brightness, a blueness and a redness. */
export interface Scale {
  readonly side: number;
  readonly patches: Float32Array;
}

function finestScale(picture: Picture, grid: Grid, side: number): Scale {
  const pixels = pixelsOf(picture);
  const across = picture.width / grid.columns;
  const pitch = across / side;
  const patches = new Float32Array(grid.rows * grid.columns * side * side * 3);
  let at = 0;
  for (let piece = 0; piece < grid.rows * grid.columns; piece++) {
    const corner = scanOf({ piece, turns: 0 }, { columns: grid.columns, side: across }).start;
    // A patch takes every pixel that it touches, so that it covers the same ones when turned.
    for (let row = 0; row < side; row++) {
      const top = Math.floor(row * pitch);
      const bottom = Math.ceil((row + 1) * pitch);
      for (let column = 0; column < side; column++) {
        const left = Math.floor(column * pitch);
        const right = Math.ceil((column + 1) * pitch);
        let red = 0;
        let green = 0;
        let blue = 0;
        for (let y = top; y < bottom; y++) {
          for (let x = left; x < right; x++) {
            const pixel = pixels[corner + y * picture.width + x];
            red += pixel & 255;
            green += (pixel >> 8) & 255;
            blue += (pixel >> 16) & 255;
          }
        }
        const area = (bottom - top) * (right - left);
        const brightness = brightnessOf(red, green, blue);
        patches[at++] = brightness / area;
        patches[at++] = bluenessOf(blue, brightness) / area;
        patches[at++] = rednessOf(red, brightness) / area;
      }
    }
  }
  return { side, patches };
}

function halved({ side, patches }: Scale): Scale {
  const half = new Float32Array(patches.length / 4);
  const line = side * 3;
  let at = 0;
  for (let row = 0; row < patches.length; row += 2 * line) {
    for (let corner = row; corner < row + line; corner += 6) {
      for (let i = corner; i < corner + 3; i++) {
        half[at++] = (patches[i] + patches[i + 3] + patches[i + line] + patches[i + line + 3]) / 4;
      }
    }
  }
  return { side: side / 2, patches: half };
}

/** The scales of a cropped picture, from one patch a piece to at most `finest` along its side. */
export function scalesOf(picture: Picture, grid: Grid & { finest: number }): Scale[] {
  const scales = [finestScale(picture, grid, 2 ** Math.floor(Math.log2(grid.finest)))];
  while (scales[0].side > 1) scales.unshift(halved(scales[0]));
  return scales;
}

/** The grain of the smoothest piece: its mean unevenness that is neither a slope nor a line. */
export function leastGrain({ side, patches }: Scale): number {
  const line = side * 3;
  let least = Infinity;
  for (let piece = 0; piece < patches.length; piece += side * line) {
    let sum = 0;
    for (let row = piece; row < piece + (side - 1) * line; row += line) {
      for (let i = row; i < row + line - 3; i += 3) {
        sum += Math.abs(patches[i] - patches[i + 3] - patches[i + line] + patches[i + line + 3]);
      }
    }
    least = Math.min(least, sum / (side * side));
  }
  return least;
}

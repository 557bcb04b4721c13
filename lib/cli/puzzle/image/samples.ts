import type { Size } from "../../../puzzle/image/cut.ts";
import type { Picture } from "../../../puzzle/image/picture.ts";

/** An image's pixels, as they lie in some file's bytes. */
export interface Samples extends Size {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Where the top left pixel is, and the steps to the next row and to the next pixel. */
  readonly start: number;
  readonly down: number;
  readonly across: number;
  /** Where a pixel has its red, green, blue and, if there is one, alpha. */
  readonly channels: readonly number[];
}

/** The same samples, read the way that an EXIF orientation says. */
export function oriented(samples: Samples, orientation: number): Samples {
  let { width, height, start, down, across } = samples;
  if ([2, 3, 7, 8].includes(orientation)) [start, across] = [start + (width - 1) * across, -across];
  if ([3, 4, 6, 7].includes(orientation)) [start, down] = [start + (height - 1) * down, -down];
  if ([5, 6, 7, 8].includes(orientation)) {
    [width, height, across, down] = [height, width, down, across];
  }
  return { ...samples, width, height, start, down, across };
}

/** Copies samples into a picture. */
export function pictureFrom(samples: Samples): Picture {
  const { bytes, width, height, start, down, across } = samples;
  const [red, green, blue, alpha = -1] = samples.channels;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = start + y * down; x < width; x++, from += across, to += 4) {
      data[to] = bytes[from + red];
      data[to + 1] = bytes[from + green];
      data[to + 2] = bytes[from + blue];
      data[to + 3] = alpha < 0 ? 255 : bytes[from + alpha];
    }
  }
  return { width, height, data };
}

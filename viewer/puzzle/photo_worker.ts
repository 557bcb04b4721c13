// Puts a photo on its backdrop, at a size fit to play and to store.

import { InputError, outcomeOf } from "../../lib/input_error.ts";
import { withBackdrop } from "../../lib/puzzle/image/backdrop.ts";
import { newGame } from "../../lib/puzzle/game/game.ts";
import { gridNear } from "../../lib/puzzle/game/grids.ts";
import { likenessOf } from "../../lib/puzzle/game/likeness.ts";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { scramble } from "../../lib/random.ts";

const MOST_PIXELS = 2100 * 2100;

/** A photo, and the name that saved games know it by. */
export interface Photo {
  readonly name: string;
  readonly picture: Picture;
}

function pictureOf(bitmap: ImageBitmap): Picture {
  // Halving averages whole pixels. Any other scale would smear a sharp edge into a blank piece.
  let shrink = 1;
  while (bitmap.width * bitmap.height > MOST_PIXELS * shrink * shrink) shrink *= 2;
  const width = Math.ceil(bitmap.width / shrink), height = Math.ceil(bitmap.height / shrink);
  const context = new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  })!;
  context.imageSmoothingQuality = shrink > 2 ? "medium" : "low";
  context.drawImage(bitmap, 0, 0, width, height);
  return withBackdrop({ width, height, data: context.getImageData(0, 0, width, height).data });
}

function nameOf({ width, height, data }: Picture): string {
  const pixels = new Int32Array(data.buffer);
  let a = width, b = height;
  for (let i = 0; i < pixels.length; i++) b = b + (a = scramble(a ^ pixels[i]) + 1 | 0) | 0;
  return `photo-${[a, b].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("")}`;
}

/** Refuses a picture that is too plain to play, on two grids: a pattern may repeat with one. */
function checkDetail(picture: Picture): void {
  const dealAbout = (pieces: number): unknown => {
    const grid = gridNear(picture, pieces);
    return newGame(grid, { seed: 1, likeness: likenessOf(picture, grid) });
  };
  if (outcomeOf(() => dealAbout(4)) instanceof InputError) dealAbout(25);
}

/** Answers an image with a `Photo`, or with the reason why it cannot be played. */
self.onmessage = ({ data: bitmap }: MessageEvent<ImageBitmap>) => {
  const picture = pictureOf(bitmap);
  const refusal = outcomeOf(() => checkDetail(picture));
  if (refusal) return postMessage(refusal.message);
  postMessage({ name: nameOf(picture), picture }, { transfer: [picture.data.buffer] });
};

// Makes the pictures that are played: paints a built-in one, or fits a photo to play and to store.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { withBackdrop } from "../../../lib/puzzle/image/backdrop.ts";
import { newGame } from "../../../lib/puzzle/game/game.ts";
import { gridNear } from "../../../lib/puzzle/game/grids.ts";
import { likenessOf } from "../../../lib/puzzle/game/likeness.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import {
  type PaintOptions,
  paintPicture,
  type PictureName,
} from "../../../lib/puzzle/pictures/paint.ts";
import type { JobContext } from "../../../lib/jobs.ts";
import { serveJobs } from "../../../lib/worker_jobs.ts";
import { photoNameOf, pixelsOfBitmap } from "./pixels.ts";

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
  return withBackdrop(pixelsOfBitmap(bitmap, shrink));
}

/** Refuses a picture that is too plain to play, on two grids: a pattern may repeat with one. */
function checkDetail(picture: Picture): void {
  const dealAbout = (pieces: number): unknown => {
    const grid = gridNear(picture, pieces);
    return newGame(grid, { seed: 1, likeness: likenessOf(picture, grid) });
  };
  if (outcomeOf(() => dealAbout(4)) instanceof InputError) dealAbout(25);
}

const jobs = {
  paint({ name, ...size }: PaintOptions & { name: string }, { transfer }: JobContext): Picture {
    const picture = paintPicture(name as PictureName, size);
    transfer(picture.data.buffer);
    return picture;
  },
  preparePhoto(bitmap: ImageBitmap, { transfer }: JobContext): Photo {
    const picture = pictureOf(bitmap);
    checkDetail(picture);
    transfer(picture.data.buffer);
    return { name: photoNameOf(picture), picture };
  },
};

export type PictureJobs = typeof jobs;

serveJobs(jobs);

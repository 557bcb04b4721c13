import { InputError, outcomeOf, within } from "../../lib/input_error.ts";
import { newGame } from "../../lib/puzzle/game.ts";
import { gridNear } from "../../lib/puzzle/grids.ts";
import { checkImageBytes, checkImageSize } from "../../lib/puzzle/image_limits.ts";
import { likenessOf } from "../../lib/puzzle/likeness.ts";
import type { Picture } from "../../lib/puzzle/picture.ts";
import { quote } from "../../lib/text.ts";
import { startWorker } from "../shared/worker.ts";
import type { Photo } from "./photo_worker.ts";
import source from "./photo_worker.ts" with { type: "text" };

/** An image element that has read the file's size, but not yet spent memory on its pixels. */
function measure(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve) => {
    image.onload = image.onerror = () => resolve(image);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

function decode(file: File): Promise<Photo | undefined> {
  const worker = startWorker(source);
  return new Promise<Photo | undefined>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(undefined);
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

/** Refuses a picture that is too plain to play, on two grids: a pattern may repeat with one. */
function checkDetail(picture: Picture): void {
  const dealAbout = (pieces: number): unknown => {
    const grid = gridNear(picture, pieces);
    return newGame(grid, { seed: 1, likeness: likenessOf(picture, grid) });
  };
  if (outcomeOf(() => dealAbout(4)) instanceof InputError) dealAbout(25);
}

/** Reads the player's file, or says why it cannot be played. It never leaves the device. */
export async function readPhoto(file: File): Promise<Photo> {
  const name = quote(file.name);
  within(name, () => checkImageBytes(file.size));
  const size = await measure(file);
  within(name, () => checkImageSize(size));
  const photo = await decode(file);
  if (!photo) {
    throw new InputError(
      `${name} cannot be read as an image. Use a JPEG, PNG, WebP, GIF or BMP file.`,
    );
  }
  within(name, () => checkDetail(photo.picture));
  return photo;
}

// Built-in pictures and the player's photos, by name.

import { InputError, within } from "../../../lib/input_error.ts";
import type { Size } from "../../../lib/puzzle/image/cut.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import { isPhoto } from "../../../lib/puzzle/stored/link.ts";
import { quote } from "../../../lib/text.ts";
import { workerClient } from "../../shared/workers/client.ts";
import { receivedPhoto } from "../send/received.ts";
import { recallPhoto } from "../storage/photos.ts";
import type { Photo, PictureJobs } from "./picture_worker.ts";
import source from "./picture_worker.ts" with { type: "text" };
import { canvasOf, pixelsOfBitmap } from "./pixels.ts";
import { readImage } from "./read_image.ts";

/** Most grids divide a multiple of this with nothing cropped. */
const SIZE_STEP = 420;
const THUMBNAIL = 240;

const worker = workerClient<PictureJobs>(source);

/** The last picture asked for. Only one is held, as each takes megabytes. */
let latest: { name: string; picture: Promise<Picture> } | undefined;
const thumbnails = new Map<string, Promise<Picture>>();

/** Paints a built-in picture. */
export function paint(name: string, size: Size): Promise<Picture> {
  return worker.run("paint", { name, ...size });
}

/** Reads the player's file, or says why it cannot be played. It never leaves the device. */
export async function readPhoto(file: File): Promise<Photo> {
  const bitmap = await readImage(file);
  return worker.run("preparePhoto", bitmap, { transfer: [bitmap] }).catch((error) =>
    within(quote(file.name), () => {
      throw error;
    })
  );
}

async function findPhoto(name: string): Promise<Picture> {
  const picture = await receivedPhoto(name) ?? await recallPhoto(name);
  if (picture) return picture;
  throw new InputError(
    "That game's photo is not stored in this browser. Choose the same file again to play it.",
  );
}

/** A picture to play. A built-in one is painted as finely as the screen can show it whole. */
export function loadPicture(name: string): Promise<Picture> {
  if (latest?.name !== name) {
    const steps = Math.round(Math.min(innerWidth, innerHeight) * devicePixelRatio / SIZE_STEP);
    const side = SIZE_STEP * Math.min(Math.max(steps, 2), 4);
    const picture = isPhoto(name) ? findPhoto(name) : paint(name, { width: side, height: side });
    latest = { name, picture };
    picture.catch(() => latest = undefined);
  }
  return latest.picture;
}

async function makeThumbnail(name: string): Promise<Picture> {
  if (!isPhoto(name)) return paint(name, { width: THUMBNAIL, height: THUMBNAIL });
  const photo = await (latest?.name === name ? latest.picture : findPhoto(name));
  const shrink = Math.max(Math.min(photo.width, photo.height) / THUMBNAIL, 1);
  return pixelsOfBitmap(canvasOf(photo), shrink);
}

/** A small copy of a picture. */
export function loadThumbnail(name: string): Promise<Picture> {
  if (!thumbnails.has(name)) {
    thumbnails.set(name, makeThumbnail(name));
    thumbnails.get(name)!.catch(() => thumbnails.delete(name));
  }
  return thumbnails.get(name)!;
}

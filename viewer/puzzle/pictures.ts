// Built-in pictures and the player's photos, by name.

import { InputError } from "../../lib/input_error.ts";
import { isPhoto } from "../../lib/puzzle/stored/link.ts";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { detachedCanvas } from "../shared/canvas/detached_canvas.ts";
import { startWorker } from "../shared/workers/client.ts";
import { canvasOf } from "./draw.ts";
import source from "./paint_worker.ts" with { type: "text" };
import { recallPhoto } from "./photo_store.ts";

/** Most grids divide a multiple of this with nothing cropped. */
const SIZE_STEP = 420;
const THUMBNAIL = 240;

let painter: Worker | undefined;
const waiting: ((picture: Picture) => void)[] = [];

/** The last picture asked for. Only one is held, as each takes megabytes. */
let latest: { name: string; picture: Promise<Picture> } | undefined;
const thumbnails = new Map<string, Promise<HTMLCanvasElement>>();

/** Paints a built-in picture in a worker, which answers in the order that it is asked. */
function paint(name: string, size: number): Promise<Picture> {
  painter ??= startWorker(source);
  painter.onmessage = ({ data }) => waiting.shift()!(data);
  painter.postMessage([name, size]);
  return new Promise((resolve) => waiting.push(resolve));
}

async function findPhoto(name: string): Promise<Picture> {
  const picture = await recallPhoto(name);
  if (picture) return picture;
  throw new InputError(
    "That game's photo is not stored in this browser. Choose the same file again to play it.",
  );
}

/** A picture to play. A built-in one is painted as finely as the screen can show it. */
export function loadPicture(name: string): Promise<Picture> {
  if (latest?.name !== name) {
    const steps = Math.round(Math.min(innerWidth, innerHeight) * devicePixelRatio / SIZE_STEP);
    const size = SIZE_STEP * Math.min(Math.max(steps, 2), 4);
    latest = { name, picture: isPhoto(name) ? findPhoto(name) : paint(name, size) };
    latest.picture.catch(() => latest = undefined);
  }
  return latest.picture;
}

async function makeThumbnail(name: string): Promise<HTMLCanvasElement> {
  if (!isPhoto(name)) return canvasOf(await paint(name, THUMBNAIL));
  const photo = canvasOf(await (latest?.name === name ? latest.picture : findPhoto(name)));
  const scale = Math.min(THUMBNAIL / Math.min(photo.width, photo.height), 1);
  const canvas = detachedCanvas(photo.width * scale, photo.height * scale);
  const context = canvas.getContext("2d")!;
  context.imageSmoothingQuality = "medium";
  context.drawImage(photo, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A small copy of a picture. */
export function loadThumbnail(name: string): Promise<HTMLCanvasElement> {
  if (!thumbnails.has(name)) {
    thumbnails.set(name, makeThumbnail(name));
    thumbnails.get(name)!.catch(() => thumbnails.delete(name));
  }
  return thumbnails.get(name)!;
}

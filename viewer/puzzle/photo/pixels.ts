// Between pictures as pixels and what a browser decodes and draws.

import type { Size } from "../../../lib/puzzle/image/cut.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import { scramble } from "../../../lib/random.ts";

const canvases = new WeakMap<Picture, OffscreenCanvas>();

function contextOfSize(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
}

/** The pixels of an image, made smaller by a factor of `shrink`. */
export function pixelsOfBitmap(bitmap: CanvasImageSource & Size, shrink = 1): Picture {
  const width = Math.ceil(bitmap.width / shrink);
  const height = Math.ceil(bitmap.height / shrink);
  const context = contextOfSize(width, height);
  context.imageSmoothingQuality = shrink > 2 ? "medium" : "low";
  context.drawImage(bitmap, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** A picture in the form that a canvas can draw or encode. */
export function canvasOf(picture: Picture): OffscreenCanvas {
  if (!canvases.has(picture)) {
    const { width, height, data } = picture;
    const context = contextOfSize(width, height);
    context.putImageData(new ImageData(data, width, height), 0, 0);
    canvases.set(picture, context.canvas);
  }
  return canvases.get(picture)!;
}

/** The name that saved games know a photo by, which is a hash of its pixels. */
export function photoNameOf({ width, height, data }: Picture): string {
  const pixels = new Int32Array(data.buffer);
  let chain = width;
  let sum = height;
  for (let i = 0; i < pixels.length; i++) {
    chain = (scramble(chain ^ pixels[i]) + 1) | 0;
    sum = (sum + chain) | 0;
  }
  return `photo-${[chain, sum].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("")}`;
}

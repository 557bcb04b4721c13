// Animals are stamped into a buffer of pixels, which is drawn in one call: ten thousand calls of
// `drawImage` would not fit in a frame.

import { plainCanvas } from "../../shared/canvas/detached_canvas.ts";
import { INK, type Look } from "./looks.ts";

/** In pixels, the least sprite that has a shape, and the least whose face does not muddy it. */
const LEAST_SHAPE = 5;
const LEAST_FACE = 11;

/** The pixels of a sprite that are not clear: where each lies from its corner, and its colour. */
export interface Stamp {
  readonly offsets: Int32Array;
  readonly colours: Uint32Array;
}

/** A species' sprite, `size` pixels across, for a buffer whose rows are `stride` pixels long. */
export function stampOf(
  look: Look,
  { size, stride, isFaint }: { size: number; stride: number; isFaint: boolean },
): Stamp {
  const context = plainCanvas(size, size);
  context.globalAlpha = isFaint ? 0.3 : 1;
  context.scale(size / 24, size / 24);
  context.fillStyle = look.colour;
  if (size < LEAST_SHAPE) context.fillRect(0, 0, 24, 24);
  else context.fill(new Path2D(look.outline));
  context.fillStyle = INK;
  if (size >= LEAST_FACE) context.fill(new Path2D(look.face));

  const pixels = new Uint32Array(context.getImageData(0, 0, size, size).data.buffer);
  const inked = Int32Array.from(pixels.keys()).filter((i) => pixels[i] !== 0);
  return {
    offsets: inked.map((i) => Math.floor(i / size) * stride + i % size),
    colours: Uint32Array.from(inked, (i) => pixels[i]),
  };
}

/** One pixel laid over an opaque one. Red and blue are far enough apart to be mixed at once. */
function blend(over: number, under: number): number {
  const alpha = (over >>> 24) + 1;
  const rest = 256 - alpha;
  const redAndBlue = ((over & 0xff00ff) * alpha + (under & 0xff00ff) * rest) >>> 8;
  const green = ((over & 0xff00) * alpha + (under & 0xff00) * rest) >>> 8;
  return 0xff000000 | (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/** Stamps a sprite with its top left corner at the index `corner`. */
export function stamp(pixels: Uint32Array, { offsets, colours }: Stamp, corner: number): void {
  for (let i = 0; i < offsets.length; i++) {
    pixels[corner + offsets[i]] = blend(colours[i], pixels[corner + offsets[i]]);
  }
}

/** The opaque pixel of a colour such as "#eef1e6". */
export function pixelOf(colour: string): number {
  const bytes = colour.match(/\w\w/g)!.map((digits) => parseInt(digits, 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

// The little of PNG that Deno leaves to us: the pixels of a file that it wrote, and EXIF rotation.

import type { Size } from "../../../puzzle/image/cut.ts";
import type { Samples } from "./samples.ts";

const DEPTH = 24, COLOUR_TYPE = 25;
/** By colour type: a pixel's red, green, blue and alpha, counted in samples. */
const CHANNELS: Record<number, number[]> = {
  0: [0, 0, 0],
  2: [0, 1, 2],
  4: [0, 0, 0, 1],
  6: [0, 1, 2, 3],
};
const ORIENTATION_TAG = 0x112;
/** The filter that suits most pictures. */
export const PAETH = 4;

/** Whether a PNG has 16 bits a sample or is grey, which may hide an alpha channel. */
export function isDeepOrGrey(png: Uint8Array): boolean {
  return png[DEPTH] === 16 || png[COLOUR_TYPE] === 0 || png[COLOUR_TYPE] === 4;
}

function chunksOf(png: Uint8Array<ArrayBuffer>, type: string): Uint8Array<ArrayBuffer>[] {
  const view = new DataView(png.buffer, png.byteOffset), chunks = [];
  for (let at = 8; at + 12 <= png.length; at += view.getUint32(at) + 12) {
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) !== type) continue;
    chunks.push(png.subarray(at + 8, at + 8 + view.getUint32(at)));
  }
  return chunks;
}

/** A PNG's EXIF orientation, from 1 to 8. It is 1, as stored, unless the file says otherwise. */
export function pngOrientation(png: Uint8Array<ArrayBuffer>): number {
  const [exif] = chunksOf(png, "eXIf");
  if (exif === undefined || exif.length < 8) return 1;
  const view = new DataView(exif.buffer, exif.byteOffset), little = exif[0] === "I".charCodeAt(0);
  const first = view.getUint32(4, little) + 2;
  for (let at = first; at + 12 <= exif.length; at += 12) {
    if (at >= first + 12 * view.getUint16(first - 2, little)) break;
    if (view.getUint16(at, little) === ORIENTATION_TAG) return view.getUint16(at + 8, little);
  }
  return 1;
}

/** What a row's filter has taken from a byte, given the bytes to its left and above. */
export function prediction(filter: number, left: number, above: number, corner: number): number {
  if (filter < PAETH) return filter === 1 ? left : filter === 2 ? above : (left + above) >> 1;
  const toLeft = Math.abs(above - corner), toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}

/** Unpacks a PNG as Deno writes it, with no palette or interlacing. Of 16 bits, the top 8 count. */
export async function pngSamples(png: Uint8Array<ArrayBuffer>, size: Size): Promise<Samples> {
  const packed = new Blob(chunksOf(png, "IDAT")).stream();
  const bytes = await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).bytes();
  const sample = png[DEPTH] / 8, channels = CHANNELS[png[COLOUR_TYPE]].map((n) => n * sample);
  const across = channels.at(-1)! + sample, down = 1 + size.width * across;
  for (let row = 0; row < bytes.length; row += down) {
    const filter = bytes[row];
    if (filter === 0) continue;
    for (let at = row + 1; at < row + down; at += sample) {
      const left = at - across > row ? bytes[at - across] : 0,
        above = row > 0 ? bytes[at - down] : 0;
      const corner = at - across > row && row > 0 ? bytes[at - down - across] : 0;
      bytes[at] += prediction(filter, left, above, corner);
    }
  }
  return { ...size, bytes, start: 1, down, across, channels };
}

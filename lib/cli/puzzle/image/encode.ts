// Deno's encoder holds three copies of a picture, which is 1.4 GB at the limit. So a PNG is written
// here, row by row, and a JPEG is given to Deno a band at a time.

import { Buffer } from "node:buffer";
import { Readable } from "node:stream";
import { constants, crc32, createDeflate } from "node:zlib";
import type { Picture } from "../../../puzzle/image/picture.ts";
import { convertBitmap } from "./decode.ts";
import type { Format } from "./formats.ts";
import { joinJpegBands, jpegBandHeight } from "./jpeg.ts";
import { PAETH, prediction } from "./png.ts";

const PNG_SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
/** Eight bits a sample; red, green, blue and alpha; and the only compression, filters and order. */
const PNG_KIND = [8, 6, 0, 0, 0];
/** About this many bytes are compressed at a time. */
const PNG_BAND_BYTES = 1 << 20;

async function encodeByDeno({ width, height, data }: Picture, type: string): Promise<Uint8Array> {
  return await convertBitmap(await createImageBitmap(new ImageData(data, width, height)), type);
}

async function encodeJpeg(picture: Picture): Promise<Uint8Array> {
  const { width, height, data } = picture;
  const rows = jpegBandHeight(picture);
  const bands = [];
  for (let top = 0; top < height; top += rows) {
    const band = data.slice(4 * top * width, 4 * (top + rows) * width);
    const size = { width, height: Math.min(rows, height - top) };
    bands.push(await encodeByDeno({ ...size, data: band }, "image/jpeg"));
    // Freed now, or the bands would add up to a second copy.
    band.buffer.transfer(0);
  }
  return Buffer.concat(joinJpegBands(bands, picture));
}

function word(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function pngChunk(type: string, ...parts: Uint8Array[]): Uint8Array[] {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return [word(body.length - type.length), body, word(crc32(body))];
}

/** Some rows of a picture, each as its filter's number and what that filter leaves of its bytes. */
function filterRows({ width, data }: Picture, top: number, rows: number): Uint8Array {
  const stride = 4 * width;
  const bytes = new Uint8Array(rows * (1 + stride));
  for (let y = top, to = 0; y < top + rows; y++) {
    bytes[to++] = PAETH;
    for (let x = 0, at = y * stride; x < stride; x++, at++) {
      const left = x >= 4 ? data[at - 4] : 0;
      const above = y > 0 ? data[at - stride] : 0;
      const corner = x >= 4 && y > 0 ? data[at - stride - 4] : 0;
      bytes[to++] = data[at] - prediction(PAETH, left, above, corner);
    }
  }
  return bytes;
}

function* filteredBands(picture: Picture): Generator<Uint8Array> {
  const rows = Math.ceil(PNG_BAND_BYTES / (4 * picture.width));
  for (let top = 0; top < picture.height; top += rows) {
    yield filterRows(picture, top, Math.min(rows, picture.height - top));
  }
}

async function encodePng(picture: Picture): Promise<Uint8Array> {
  // After filtering, a search for more than runs of one byte is slow and gains little.
  const deflate = createDeflate({ strategy: constants.Z_RLE, chunkSize: PNG_BAND_BYTES });
  const parts = await Readable.from(filteredBands(picture), { highWaterMark: 1 }).pipe(deflate)
    .toArray();
  return Buffer.concat([
    PNG_SIGNATURE,
    ...pngChunk("IHDR", word(picture.width), word(picture.height), Uint8Array.from(PNG_KIND)),
    ...parts.flatMap((part) => pngChunk("IDAT", part)),
    ...pngChunk("IEND"),
  ]);
}

/** Encodes a picture in one of the formats that have extensions. */
export function encodeImage(picture: Picture, { name }: Format): Promise<Uint8Array> {
  if (name === "PNG") return encodePng(picture);
  return name === "JPEG" ? encodeJpeg(picture) : encodeByDeno(picture, "image/bmp");
}

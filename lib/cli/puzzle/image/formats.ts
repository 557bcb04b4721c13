// Deno's decoder fills memory before it tells an image's size, and shows a cut-off JPEG as if it
// were whole. So each file's header is read first.

import { InputError } from "../../../input_error.ts";
import type { Size } from "../../../puzzle/image/cut.ts";
import { listOf } from "../../../text.ts";
import { jpegSize } from "./jpeg.ts";

/** A format that Deno can decode. */
export interface Format {
  readonly name: string;
  /** How its files start, a byte a character. */
  readonly start: RegExp;
  /** Reads the size, before any EXIF rotation. It throws a `RangeError` if the file is cut off. */
  readonly sizeOf: (file: DataView) => Size;
  /** The most pixels a side that the decoder takes, if it has a limit. */
  readonly longest?: number;
  /** The endings of a file to write, if Deno can encode it. */
  readonly extensions?: readonly string[];
}

function gifSize(file: DataView): Size {
  return { width: file.getUint16(6, true), height: file.getUint16(8, true) };
}

function pngSize(file: DataView): Size {
  return { width: file.getUint32(16), height: file.getUint32(20) };
}

function bmpSize(file: DataView): Size {
  const isOs2 = file.getUint32(14, true) === 12;
  if (isOs2) return { width: file.getUint16(18, true), height: file.getUint16(20, true) };
  // A negative height means that the rows run from the top.
  return { width: file.getUint32(18, true), height: Math.abs(file.getInt32(22, true)) };
}

function webpSize(file: DataView): Size {
  // The decoder makes up the end of a lossy picture, so the last byte must be there.
  file.getUint8(file.getUint32(4, true) + 6);
  const field = (at: number, bits: number, skip = 0): number =>
    file.getUint32(at, true) >>> skip & (1 << bits) - 1;
  switch (String.fromCharCode(file.getUint8(15))) {
    case "X": // extended
      return { width: field(24, 24) + 1, height: field(26, 24, 8) + 1 };
    case "L": // lossless
      return { width: field(21, 14) + 1, height: field(21, 14, 14) + 1 };
    default: // lossy
      return { width: field(26, 14), height: field(26, 14, 16) };
  }
}

/** Every format that is read. */
export const FORMATS: readonly Format[] = [
  { name: "PNG", start: /^\x89PNG/, sizeOf: pngSize, extensions: [".png"] },
  {
    name: "JPEG",
    start: /^\xff\xd8\xff/,
    sizeOf: jpegSize,
    longest: 16_384,
    extensions: [".jpg", ".jpeg"],
  },
  { name: "WebP", start: /^RIFF.{4}WEBP/s, sizeOf: webpSize },
  { name: "GIF", start: /^GIF8[79]a/, sizeOf: gifSize },
  { name: "BMP", start: /^BM.{13}\0{3}/s, sizeOf: bmpSize, longest: 65_535, extensions: [".bmp"] },
];

/** The bytes at the start of a file that tell its format. */
export const OPENING_BYTES = 18;

function openingOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
}

/** The format that a file starts as, if any. */
export function formatOf(bytes: Uint8Array): Format | undefined {
  const opening = openingOf(bytes);
  return FORMATS.find(({ start }) => start.test(opening));
}

/** Reads an image's format and size from its bytes, whatever its file is called. */
export function readHeader(bytes: Uint8Array): { format: Format; size: Size } {
  const format = formatOf(bytes);
  if (!format) {
    const cause = bytes.length === 0
      ? "This file is empty."
      : /^.{4}ftyp/s.test(openingOf(bytes))
      ? "This is HEIC or AVIF, as phones save, and must be converted."
      : "This is not an image of a known format.";
    throw new InputError(`${cause} Use ${listOf(FORMATS.map(({ name }) => name), "or")}.`);
  }
  try {
    const size = format.sizeOf(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    if (size.width > 0 && size.height > 0) return { format, size };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new InputError(`This ${format.name} image is cut off or damaged. Copy or save it again.`);
}

// The little of JPEG that Deno leaves to us: checking a file's markers, and joining bands into one.

import { InputError } from "../../../input_error.ts";
import type { Size } from "../../../puzzle/image/cut.ts";

const PROGRESSIVE_FRAME = 0xc2;
const FIRST_RESTART = 0xd0;
const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
const RESTART_INTERVAL = 0xdd;
/** The markers from 0xc0 to 0xcf start a frame, but for these three. */
const TABLE_MARKERS = [0xc4, 0xc8, 0xcc];
/** Where a frame's segment has the picture's size, from its marker. */
const HEIGHT = 4;
const WIDTH = 6;
/** The pixels along a block, and the most blocks between two restarts. */
const BLOCK = 8;
const MOST_BLOCKS = 0xffff;

/** Each marker that starts a segment, and its place. It throws a `RangeError` if the file is cut off. */
function* segmentsOf(file: DataView): Generator<{ marker: number; at: number }> {
  for (let at = 2;;) {
    if (file.getUint8(at++) !== 0xff) continue;
    const marker = file.getUint8(at);
    if (marker === END_OF_IMAGE) return;
    // Padding, an escaped byte of data and a restart have no length.
    const isRestart = marker >= FIRST_RESTART && marker < END_OF_IMAGE;
    if (marker === 0xff || marker < 0xc0 || isRestart) continue;
    yield { marker, at };
    at += 1 + file.getUint16(at + 1);
  }
}

function isFrame({ marker }: { marker: number }): boolean {
  return marker < FIRST_RESTART && !TABLE_MARKERS.includes(marker);
}

/** Reads the size. It walks every marker to the last, which shows that the file is whole. */
export function jpegSize(file: DataView): Size {
  const segments = [...segmentsOf(file)];
  const frame = segments.find(isFrame);
  if (!frame) return { width: 0, height: 0 };
  const hasRestarts = segments.some(({ marker, at }) =>
    marker === RESTART_INTERVAL && file.getUint16(at + 3) > 0
  );
  if (frame.marker === PROGRESSIVE_FRAME && hasRestarts) {
    throw new InputError(
      "This is a progressive JPEG with restart markers, which Deno decodes wrongly. Save it as " +
        "PNG, or rewrite it with no loss: jpegtran -copy all -outfile new.jpg old.jpg",
    );
  }
  return { width: file.getUint16(frame.at + WIDTH), height: file.getUint16(frame.at + HEIGHT) };
}

/** The rows in each band of a picture that is encoded a band at a time. */
export function jpegBandHeight({ width }: Size): number {
  return BLOCK * Math.floor(MOST_BLOCKS / Math.ceil(width / BLOCK));
}

/**
 * Joins the JPEGs that Deno made of a picture's bands. They share their tables, and each one's data
 * starts afresh, just as it does after a restart marker.
 */
export function joinJpegBands(bands: readonly Uint8Array[], size: Size): Uint8Array[] {
  const file = new DataView(bands[0].buffer, bands[0].byteOffset);
  const segments = [...segmentsOf(file)];
  const scan = segments.find(({ marker }) => marker === START_OF_SCAN)!.at - 1;
  const data = scan + 2 + file.getUint16(scan + 2);
  file.setUint16(segments.find(isFrame)!.at + HEIGHT, size.height);
  const blocks = Math.ceil(size.width / BLOCK) * jpegBandHeight(size) / BLOCK;
  return [
    bands[0].subarray(0, scan),
    Uint8Array.of(0xff, RESTART_INTERVAL, 0, 4, blocks >> 8, blocks),
    bands[0].subarray(scan, data),
    ...bands.flatMap((band, n) => [
      band.subarray(data, -2),
      Uint8Array.of(0xff, n + 1 < bands.length ? FIRST_RESTART + n % 8 : END_OF_IMAGE),
    ]),
  ];
}

// @ts-nocheck: tests carry no types.
// Image files of many kinds. All show the same six grey squares, 3 across and 2 down.

import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";
import { encodeImage } from "../../../../../lib/cli/puzzle/image/encode.ts";
import { FORMATS } from "../../../../../lib/cli/puzzle/image/formats.ts";
import { drawn } from "../../../puzzle/fixtures.ts";

export const WIDTH = 24, HEIGHT = 16;

/** Which square a pixel is in, from 0 to 5. Its grey is 51 times that. */
export const squareAt = (x, y) => (x >> 3) + 3 * (y >> 3);

export function squares(alpha = 255) {
  return drawn(WIDTH, HEIGHT, (x, y) => [...Array(3).fill(51 * squareAt(x, y)), alpha]);
}

/** A picture in a format that Deno writes. */
export function encoded(name, picture = squares()) {
  return encodeImage(picture, FORMATS.find((format) => format.name === name));
}

function word(value) {
  return Buffer.from(value.toString(16).padStart(8, "0"), "hex");
}

/** A PNG of a colour `type`, whose pixels have the bytes `bytesAt(square)`, with more `chunks`. */
export function png({ type, depth = 8, bytesAt, chunks = {}, width = WIDTH, height = HEIGHT }) {
  const rows = Array.from(
    { length: HEIGHT },
    (_, y) => [0, ...Array.from({ length: WIDTH }, (_, x) => bytesAt(squareAt(x, y)))],
  );
  const all = {
    IHDR: [...word(width), ...word(height), depth, type, 0, 0, 0],
    ...chunks,
    IDAT: deflateSync(Buffer.from(rows.flat(2))),
    IEND: [],
  };
  const parts = Object.entries(all).flatMap(([name, data]) => {
    const body = Buffer.from([...Buffer.from(name), ...data]);
    return [word(data.length), body, word(crc32(body))];
  });
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...parts]);
}

/** EXIF data that holds only an orientation. */
export function exif(orientation) {
  return Buffer.from(
    `4d4d002a00000008000101120003000000010${orientation.toString().padStart(3, "0")}000000000000`,
    "hex",
  );
}

/** A JPEG with one more segment of application data at its start. */
export function withSegment(jpeg, data) {
  const head = [0xff, 0xd8, 0xff, 0xe1, ...word(data.length + 2).subarray(2)];
  return Buffer.concat([Buffer.from(head), data, jpeg.subarray(2)]);
}

// Deno writes neither WebP nor GIF, so these were made with cwebp and ImageMagick.
export const LOSSLESS_WEBP = Buffer.from(
  "UklGRj4AAABXRUJQVlA4TDEAAAAvF8ADAC8gEEhy2p9uiZmZmflPbBsQQrKVFFJIIYUU8hf6AHsR/Y+FXR3MvNWrPmYCAA==",
  "base64",
);
export const LOSSY_WEBP = Buffer.from(
  "UklGRjgAAABXRUJQVlA4ICwAAABQAgCdASoYABAALiUYjEYREREBABIlpAAFztAA/vGv//4mf//u4FP8nUAAAA==",
  "base64",
);
/** Its alpha is 102 everywhere. */
export const EXTENDED_WEBP = Buffer.from(
  "UklGRlwAAABXRUJQVlA4WAoAAAAQAAAAFwAADwAAQUxQSAoAAAABB1CziAhERP8DVlA4ICwAAABQAgCdASoYABAALiUYjEYR" +
    "EREBABIlpAAFztAA/vGv//4mf//u4FP8nUAAAA==",
  "base64",
);
export const GIF = Buffer.from(
  "R0lGODlhGAAQAPIFAAAAADMzM2ZmZpmZmczMzP///wAAAAAAACH5BAAAAAAAIf8LSW1hZ2VNYWdpY2sNZ2FtbWE9MC40NTQ1" +
    "NQAsAAAAABgAEAAAA0YIuhr+TsgpGYOQUrvw0xPXeAFYiWRpikBqCqy7ouQ73PhN7Pxe/MBfLtfrBYNDXJF3BCZ1S0JT+IxK" +
    "p8+BdVrIbrHVKDcBADs=",
  "base64",
);

/** Made with `cjpeg -progressive -restart 2`. */
export const PROGRESSIVE_WITH_RESTARTS = Buffer.from(
  "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP//////////////////////////////////////////////////////////////" +
    "////////////////////////wgALCAAIAAgBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/dAAQAAv/aAAgBAQAAAAF//8QA" +
    "FBABAAAAAAAAAAAAAAAAAAAAAP/aAAgBAQABBQJ//8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAAgBAQAGPwJ//8QAFBABAAAA" +
    "AAAAAAAAAAAAAAAAAP/aAAgBAQABPyF//9oACAEBAAAAEH//xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oACAEBAAE/EH//2Q==",
  "base64",
);

/** One whole file of each layout of header. */
export async function oneOfEach() {
  const written = await Promise.all(["PNG", "JPEG", "BMP"].map((name) => encoded(name)));
  return [...written, GIF, LOSSLESS_WEBP, LOSSY_WEBP, EXTENDED_WEBP];
}

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readHeader } from "../../../../../lib/cli/puzzle/image/formats.ts";
import { checkParserIsTotal, fc } from "../../../../support/property.ts";
import { encoded, HEIGHT, oneOfEach, WIDTH, withSegment } from "./files.ts";

Deno.test("readHeader() reads the format and size of every kind of file", async () => {
  const headers = (await oneOfEach()).map(readHeader);
  assert.deepEqual(headers.map(({ format }) => format.name), [
    "PNG",
    "JPEG",
    "BMP",
    "GIF",
    "WebP",
    "WebP",
    "WebP",
  ]);
  for (const { size } of headers) assert.deepEqual(size, { width: WIDTH, height: HEIGHT });
});

Deno.test("readHeader() does not take the end of a JPEG's thumbnail for its own", async () => {
  const thumbnail = await encoded("JPEG", { width: 1, height: 1, data: new Uint8ClampedArray(4) });
  const jpeg = withSegment(await encoded("JPEG"), thumbnail);
  assert.deepEqual(readHeader(Buffer.concat([jpeg, Buffer.from("a trailer")])).size, {
    width: WIDTH,
    height: HEIGHT,
  });
  for (let length = 3; length < jpeg.length; length++) {
    assert.throws(() => readHeader(jpeg.subarray(0, length)), /JPEG image is cut off/);
  }
});

Deno.test("readHeader() answers any bytes with a header or an InputError", async () => {
  const files = (await oneOfEach()).map((bytes) => Buffer.from(bytes).toString("latin1"));
  checkParserIsTotal((text) => readHeader(Buffer.from(text, "latin1")), fc.constantFrom(...files));
});

// @ts-nocheck: tests carry no types.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateSync } from "node:zlib";
import { convertBitmap } from "../../../../../lib/cli/puzzle/image/decode.ts";
import { imageWriter, readImage } from "../../../../../lib/cli/puzzle/image/file.ts";
import { readHeader } from "../../../../../lib/cli/puzzle/image/formats.ts";
import { InputError } from "../../../../../lib/input_error.ts";
import { paintPicture } from "../../../../../lib/puzzle/pictures/paint.ts";
import { pick, randomBelow, seededPrng } from "../../../../../lib/random.ts";
import { permittedTest, scratchFolder } from "../../../../support/permitted.ts";
import { check, fc } from "../../../../support/property.ts";
import { drawn } from "../../../puzzle/fixtures.ts";
import { pngOrientation, pngSamples } from "../../../../../lib/cli/puzzle/image/png.ts";
import { pictureFrom } from "../../../../../lib/cli/puzzle/image/samples.ts";
import * as files from "./files.ts";

const { encoded, exif, png, squareAt, squares, HEIGHT, WIDTH } = files;
const grey = (square) => [51 * square];

async function read(bytes) {
  using folder = scratchFolder();
  return await readImage(folder.write("image", bytes));
}

function assertClose(actual, expected, { within = 0, name }) {
  assert.deepEqual([actual.width, actual.height], [expected.width, expected.height], name);
  assert.ok(actual.data.every((value, i) => Math.abs(value - expected.data[i]) <= within), name);
}

permittedTest("readImage() reads PNG of every colour type, at 8 and 16 bits", async () => {
  for (const [type, pixel] of [[0, "g"], [2, "rgb"], [4, "ga"], [6, "rgba"]]) {
    const value = (square, channel) => ({ r: 9, g: 51 * square, b: 200, a: 102 })[channel];
    const expected = drawn(
      WIDTH,
      HEIGHT,
      (x, y) => [...pixel.replace(/^g/, "ggg")].map((channel) => value(squareAt(x, y), channel)),
    );
    for (const depth of [8, 16]) {
      const bytesAt = (square) =>
        [...pixel].flatMap((channel) => [value(square, channel), 77].slice(0, depth / 8));
      assertClose(await read(png({ type, depth, bytesAt })), expected, {
        name: `${pixel} ${depth}`,
      });
    }
  }
});

permittedTest("readImage() reads a palette, and a colour that is marked transparent", async () => {
  const PLTE = [0, 1, 2, 3, 4, 5].flatMap((square) => Array(3).fill(51 * square));
  const expected = drawn(
    WIDTH,
    HEIGHT,
    (x, y) => [...Array(3).fill(51 * squareAt(x, y)), squareAt(x, y) && 255],
  );
  assert.deepEqual(
    await read(png({ type: 3, bytesAt: (square) => [square], chunks: { PLTE, tRNS: [0] } })),
    expected,
  );
  assert.deepEqual(await read(png({ type: 0, bytesAt: grey, chunks: { tRNS: [0, 0] } })), expected);
});

permittedTest("readImage() reads JPEG, BMP, GIF and WebP", async () => {
  assertClose(await read(await encoded("JPEG")), squares(), { within: 2, name: "JPEG" });
  assertClose(await read(await encoded("BMP", squares(102))), squares(102), { name: "BMP" });
  assertClose(await read(files.GIF), squares(), { name: "GIF" });
  assertClose(await read(files.LOSSLESS_WEBP), squares(), { name: "lossless" });
  assertClose(await read(files.LOSSY_WEBP), squares(), { within: 4, name: "lossy" });
  assertClose(await read(files.EXTENDED_WEBP), squares(102), { within: 4, name: "extended" });
});

permittedTest("readImage() reads an image whose colour profile cannot be applied", async () => {
  // The header of a grey display profile, with no tags.
  const profile = Buffer.alloc(132);
  profile.writeUint32BE(132);
  profile.write("\x02\0\0\0mntrGRAYXYZ ", 8);
  profile.write("acsp", 36);
  const iCCP = [...Buffer.from("grey\0\0"), ...deflateSync(profile)];
  assert.deepEqual(await read(png({ type: 0, bytesAt: grey, chunks: { iCCP } })), squares());
});

permittedTest("readImage() turns JPEG and PNG upright by each EXIF orientation", async () => {
  const shown = [
    "012/345",
    "210/543",
    "543/210",
    "345/012",
    "03/14/25",
    "30/41/52",
    "52/41/30",
    "25/14/03",
  ];
  for (const [i, layout] of shown.entries()) {
    const rows = layout.split("/"), eXIf = exif(i + 1);
    const expected = drawn(
      8 * rows[0].length,
      8 * rows.length,
      (x, y) => Array(3).fill(51 * rows[y >> 3][x >> 3]),
    );
    const jpeg = files.withSegment(
      await encoded("JPEG"),
      Buffer.concat([Buffer.from("Exif\0\0"), eXIf]),
    );
    assertClose(await read(jpeg), expected, { within: 2, name: `JPEG ${i + 1}` });
    assertClose(await read(png({ type: 0, bytesAt: grey, chunks: { eXIf } })), expected, {
      name: `PNG ${i + 1}`,
    });
  }
});

Deno.test("Deno ignores a PNG's EXIF orientation, which decodeImage() therefore applies", async () => {
  const blob = new Blob([png({ type: 0, bytesAt: grey, chunks: { eXIf: exif(6) } })]);
  const { width } = await createImageBitmap(blob);
  assert.equal(width, WIDTH, "Deno now honours eXIf: stop decodeImage() from turning a PNG again.");
});

permittedTest("readImage() refuses a progressive JPEG only if it has restarts", async () => {
  const jpeg = Buffer.from(files.PROGRESSIVE_WITH_RESTARTS);
  await assert.rejects(read(jpeg), /progressive JPEG with restart markers.*jpegtran/);
  jpeg.writeUint16BE(0, jpeg.indexOf("ffdd0004", 0, "hex") + 4);
  assert.equal((await read(jpeg)).width, 8);
});

permittedTest("imageWriter() writes a picture of several bands whole", async () => {
  const [width, height] = [8003, 531], data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let at = 0; at < data.length; at += 4) {
    data[at + 1] = at / 4 / width / 3 + at / 4 % width / 200;
  }
  using folder = scratchFolder();
  for (const [name, within] of [["wide.jpg", 6], ["wide.png", 0]]) {
    await imageWriter(folder.path(name), {})({ width, height, data });
    assertClose(await readImage(folder.path(name)), { width, height, data }, { within, name });
  }
});

Deno.test("pngOrientation() gives a number for any damaged EXIF data", () => {
  check([fc.nat(25), fc.nat(255), fc.nat(26)], (at, byte, length) => {
    const eXIf = exif(6).fill(byte, at, at + 1).subarray(0, length);
    assert.ok(Number.isInteger(pngOrientation(png({ type: 0, bytesAt: grey, chunks: { eXIf } }))));
  });
});

Deno.test("pngSamples() undoes the filters that Deno picks for a detailed picture", async () => {
  const picture = paintPicture("reef", { width: 201, height: 150 });
  const bitmap = await createImageBitmap(new ImageData(picture.data, 201, 150));
  const samples = await pngSamples(await convertBitmap(bitmap, "image/png"), {
    width: 201,
    height: 150,
  });
  assert.deepEqual(pictureFrom(samples), picture);
});

permittedTest("readImage() refuses files that are cut off, empty or no image", async () => {
  for (const whole of await files.oneOfEach()) {
    for (const length of [20, Math.floor(whole.length * 0.8)]) {
      await assert.rejects(
        read(whole.subarray(0, length)),
        /InputError: .*image: This \w+ image is cut off/,
      );
    }
  }
  await assert.rejects(read(""), /This file is empty/);
  await assert.rejects(read("BMW and other words"), /not an image.* PNG, JPEG, WebP, GIF or BMP/);
});

permittedTest("readImage() answers a damaged file with a picture or an InputError", async () => {
  const prng = seededPrng(1);
  for (const whole of await files.oneOfEach()) {
    for (let tries = 0; tries < 60; tries++) {
      const bytes = Uint8Array.from(whole).with(
        randomBelow(prng, Math.min(whole.length, 200)),
        pick(prng, [0, 1, 0x80, 0xff]),
      );
      await read(bytes).then(
        ({ width, height, data }) => assert.equal(data.length, width * height * 4),
        (error) => assert.ok(error instanceof InputError, error),
      );
    }
  }
});

permittedTest(
  "readImage() refuses just past 120 megapixels and 100 MB, by the header alone",
  async () => {
    const claiming = (width, height) => read(png({ type: 0, bytesAt: grey, width, height }));
    await assert.rejects(claiming(12_000, 10_001), /12,000 by 10,001 pixels.*120 megapixels/);
    await assert.rejects(claiming(2 ** 32 - 1, 2 ** 32 - 1), /120 megapixels/);
    using folder = scratchFolder();
    const path = folder.write("large.png", await encoded("PNG"));
    for (const bytes of [100_000_001, 2 ** 27]) {
      Deno.truncateSync(path, bytes);
      await assert.rejects(readImage(path), /large\.png.*100 MB/);
    }
  },
);

permittedTest(
  "imageWriter() writes the format that the name says, and only such names",
  async () => {
    using folder = scratchFolder();
    for (
      const [name, format] of [["a.png", "PNG"], ["b.JPG", "JPEG"], ["c.jpeg", "JPEG"], [
        "d.bmp",
        "BMP",
      ]]
    ) {
      await imageWriter(folder.path(name), {})(squares());
      assert.equal(readHeader(Deno.readFileSync(folder.path(name))).format.name, format);
    }
    for (const name of ["e.webp", "f.gif", "png"]) {
      assert.throws(
        () => imageWriter(folder.path(name), {}),
        /must end in \.png, \.jpg, \.jpeg or \.bmp/,
      );
    }
  },
);

permittedTest(
  "imageWriter() gives a JPEG a backdrop, and refuses one too long to read",
  async () => {
    using folder = scratchFolder();
    await imageWriter(folder.path("clear.jpg"), {})(squares(0));
    assert.ok((await readImage(folder.path("clear.jpg"))).data.every((value) => value > 250));
    await assert.rejects(
      imageWriter(folder.path("long.jpg"), {})(drawn(16_385, 1, () => [])),
      /16,384 a side for JPEG/,
    );
    assert.deepEqual(folder.list(), ["clear.jpg"]);
  },
);

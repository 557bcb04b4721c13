// Deno decodes images, but has no 2D canvas to give their pixels. The way to them is to
// have it write the decoded image again, in a format that is simple to read.

import { InputError } from "../../../input_error.ts";
import type { Size } from "../../../puzzle/image/cut.ts";
import type { Picture } from "../../../puzzle/image/picture.ts";
import { quote } from "../../../text.ts";
import type { Format } from "./formats.ts";
import { isDeepOrGrey, pngOrientation, pngSamples } from "./png.ts";
import { oriented, pictureFrom, type Samples } from "./samples.ts";

/** The samples of a BMP as Deno writes it: bottom up, in grey, BGR or BGRA. */
function bmpSamples(bytes: Uint8Array<ArrayBuffer>, size: Size): Samples {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const across = view.getUint16(28, true) / 8, stride = Math.ceil(size.width * across / 4) * 4;
  const start = view.getUint32(10, true) + (size.height - 1) * stride;
  const channels = across === 1 ? [0, 0, 0] : [2, 1, 0, 3].slice(0, across);
  return { ...size, bytes, start, down: -stride, across, channels };
}

/** Has Deno encode a bitmap, which it then frees. */
export async function convertBitmap(
  bitmap: ImageBitmap,
  type: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const context = canvas.getContext("bitmaprenderer")!;
  context.transferFromImageBitmap(bitmap);
  // The best quality, since the solver reads the finest grain.
  const blob = await canvas.convertToBlob({ type, quality: 1 });
  context.transferFromImageBitmap(null);
  // A stream gives the bytes with one copy fewer than `blob.bytes()`.
  const chunks = await Array.fromAsync(blob.stream());
  return chunks.length === 1 ? chunks[0] : await new Blob(chunks).bytes();
}

async function bitmapOf(bytes: Uint8Array<ArrayBuffer>, { name }: Format): Promise<ImageBitmap> {
  const blob = new Blob([bytes]);
  try {
    // Deno applies the colour profile of an RGB image, and throws at that of a grey or CMYK one.
    return await createImageBitmap(blob)
      .catch(() => createImageBitmap(blob, { colorSpaceConversion: "none" }));
  } catch (error) {
    const reason = (error as Error).message.replace(/^Cannot decode image '(.*)'$/s, "$1").trim();
    throw new InputError(
      `This ${name} image is cut off, damaged or of a rare kind. Copy it again, or save it as PNG.\n` +
        `The decoder says ${quote(reason, 80)}.`,
    );
  }
}

/** Decodes an image, upright as its EXIF data says. An animation gives its first frame. */
export async function decodeImage(
  bytes: Uint8Array<ArrayBuffer>,
  format: Format,
): Promise<Picture> {
  const bitmap = await bitmapOf(bytes, format), isPng = format.name === "PNG";
  const size = { width: bitmap.width, height: bitmap.height };
  // BMP is several times faster, but has no room for 16 bits, or for the alpha of a grey image.
  const samples = isPng && isDeepOrGrey(bytes)
    ? await pngSamples(await convertBitmap(bitmap, "image/png"), size)
    : bmpSamples(await convertBitmap(bitmap, "image/bmp"), size);
  // Deno has turned the other formats already.
  const picture = pictureFrom(isPng ? oriented(samples, pngOrientation(bytes)) : samples);
  // Freed now, since at the limit they are 0.4 GB.
  samples.bytes.buffer.transfer(0);
  return picture;
}

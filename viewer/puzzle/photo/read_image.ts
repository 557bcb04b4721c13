import { InputError, within } from "../../../lib/input_error.ts";
import { checkImageBytes, checkImageSize } from "../../../lib/puzzle/image/limits.ts";
import { quote } from "../../../lib/text.ts";

/** The refusal of a file that the browser cannot decode. */
export class NotAnImage extends InputError {}

/** An image element that has read the file's size, but not yet spent memory on its pixels. */
function measure(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve) => {
    image.onload = image.onerror = () => resolve(image);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Decodes the player's file, or says why it cannot be. */
export async function readImage(file: File): Promise<ImageBitmap> {
  const name = quote(file.name);
  within(name, () => checkImageBytes(file.size));
  const size = await measure(file);
  within(name, () => checkImageSize(size));

  // Decoded here, which does not block: in WebKit a worker of a page on disk cannot read a file.
  return await createImageBitmap(file).catch(() => {
    throw new NotAnImage(
      `${name}: This file cannot be read as an image. It is damaged, or not a JPEG, PNG, WebP, ` +
        "GIF or BMP.",
    );
  });
}

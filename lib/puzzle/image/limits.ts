import { InputError } from "../../input_error.ts";
import { formatCount } from "../../text.ts";
import type { Size } from "./cut.ts";

/** The largest image file that is read. */
export const MOST_IMAGE_BYTES = 100_000_000;
/** The most pixels in a picture. */
export const MOST_PIXELS = 120_000_000;

/** Refuses an image file that is past the limit. */
export function checkImageBytes(bytes: number): void {
  if (bytes <= MOST_IMAGE_BYTES) return;
  throw new InputError("The file is over the limit of 100 MB for an image. Use a smaller copy.");
}

/** Refuses an image that has too many pixels to decode. */
export function checkImageSize({ width, height }: Size): void {
  if (width * height <= MOST_PIXELS) return;
  throw new InputError(
    `The image is ${formatCount(width)} by ${formatCount(height)} pixels, over the limit of ` +
      "120 megapixels. Use a smaller copy.",
  );
}

import { InputError, within } from "../../../input_error.ts";
import { withBackdrop } from "../../../puzzle/image/backdrop.ts";
import { formatSize, type Size } from "../../../puzzle/image/cut.ts";
import { checkImageBytes, checkImageSize, MOST_IMAGE_BYTES } from "../../../puzzle/image/limits.ts";
import type { Picture } from "../../../puzzle/image/picture.ts";
import { formatCount, listOf, printable } from "../../../text.ts";
import { explainFailure } from "../../system/errors.ts";
import { readBytes, sourceName } from "../../system/files.ts";
import { checkWritable, writeFile } from "../../system/output_files.ts";
import { decodeImage } from "./decode.ts";
import { type Format, formatOf, FORMATS, OPENING_BYTES, readHeader } from "./formats.ts";

const MOST_MEGABYTES = MOST_IMAGE_BYTES / 1e6;

function checkSize(size: Size, { name, longest = Infinity }: Format): void {
  checkImageSize(size);
  if (Math.max(size.width, size.height) <= longest) return;
  throw new InputError(
    `The image is ${formatSize(size)}, over the limit of ${formatCount(longest)} a side for ` +
      `${name}. Use PNG.`,
  );
}

/** Whether a file starts as an image does. The rest is not read. */
export function isImageFile(path: string): boolean {
  return explainFailure(`Cannot read ${printable(path)}`, () => {
    using file = Deno.openSync(path);
    const opening = new Uint8Array(OPENING_BYTES);
    return formatOf(opening.subarray(0, file.readSync(opening) ?? 0)) !== undefined;
  });
}

/** Reads an image file, or standard input for `-`. */
export async function readImage(path: string): Promise<Picture> {
  const bytes = readBytes(path, { name: "An image", megabytes: MOST_MEGABYTES });
  try {
    checkImageBytes(bytes.length);
    const { format, size } = readHeader(bytes);
    checkSize(size, format);
    return await decodeImage(bytes, format);
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${sourceName(path)}: ${error.message}`)
      : error;
  }
}

/**
 * Checks an output path before any work is done, and returns the function that writes a picture
 * there. A picture that is `toBeSolved` must also be within the limits for reading.
 */
export function imageWriter(
  path: string,
  { force, toBeSolved }: { force?: boolean; toBeSolved?: boolean },
): (picture: Picture) => Promise<void> {
  const failure = `Cannot write ${printable(path)}`;
  const format = FORMATS.find(({ extensions }) =>
    extensions?.some((end) => path.toLowerCase().endsWith(end))
  );
  if (format === undefined) {
    const endings = FORMATS.flatMap(({ extensions = [] }) => extensions);
    throw new InputError(`${failure}: its name must end in ${listOf(endings, "or")}.`);
  }
  checkWritable(path, { force });
  return async (picture) => {
    within(failure, () => checkSize(picture, format));
    const isJpeg = format.name === "JPEG";
    // Loaded only now, since its compression adds to the start-up of every run that writes nothing.
    const { encodeImage } = await import("./encode.ts");
    const bytes = await encodeImage(isJpeg ? withBackdrop(picture) : picture, format);
    if (toBeSolved && bytes.length > MOST_IMAGE_BYTES) {
      const mend = isJpeg ? "Use a smaller picture." : "Use .jpg, or a smaller picture.";
      throw new InputError(`${failure}: over ${MOST_MEGABYTES} MB is too large to solve. ${mend}`);
    }
    writeFile(path, bytes, { force });
  };
}

import { InputError, within } from "../../lib/input_error.ts";
import { checkImageBytes, checkImageSize } from "../../lib/puzzle/image/limits.ts";
import { quote } from "../../lib/text.ts";
import { startWorker } from "../shared/workers/client.ts";
import type { Photo } from "./photo_worker.ts";
import source from "./photo_worker.ts" with { type: "text" };

/** An image element that has read the file's size, but not yet spent memory on its pixels. */
function measure(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve) => {
    image.onload = image.onerror = () => resolve(image);
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Reads the player's file, or says why it cannot be played. It never leaves the device. */
export async function readPhoto(file: File): Promise<Photo> {
  const name = quote(file.name);
  within(name, () => checkImageBytes(file.size));
  const size = await measure(file);
  within(name, () => checkImageSize(size));

  // Decoded here, which does not block: in WebKit a worker of a page on disk cannot read a file.
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new InputError(
      `${name}: This file cannot be read as an image. It is damaged, or not a JPEG, PNG, WebP, ` +
        "GIF or BMP.",
    );
  });
  const worker = startWorker(source);
  const answer = await new Promise<Photo | string>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve(message);
    worker.postMessage(bitmap, [bitmap]);
  });
  worker.terminate();
  if (typeof answer === "string") throw new InputError(`${name}: ${answer}`);
  return answer;
}

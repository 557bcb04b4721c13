// The puzzle inside this copy of the viewer, if it is a file that someone sent.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { checkImageSize } from "../../../lib/puzzle/image/limits.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import type { Setup } from "../../../lib/puzzle/stored/link.ts";
import { parseSentPuzzle, type SentPuzzle } from "../../../lib/puzzle/stored/sent_puzzle.ts";
import { pageData } from "../../shared/page/page_data.ts";
import { pixelsOfBitmap } from "../photo/pixels.ts";
import { keyOf } from "../storage/saved_games.ts";

const content = pageData("puzzle");

/** That puzzle, or why it cannot be read. */
export const RECEIVED: SentPuzzle | InputError | undefined = content === undefined
  ? undefined
  : outcomeOf(() => parseSentPuzzle(content));

const puzzle = RECEIVED instanceof InputError ? undefined : RECEIVED;

/** That puzzle, if it is this deal. */
export function receivedPuzzle(setup: Setup): SentPuzzle | undefined {
  return puzzle && keyOf(puzzle.save.setup) === keyOf(setup) ? puzzle : undefined;
}

/** Its photo, if it has this name. */
export async function receivedPhoto(name: string): Promise<Picture | undefined> {
  if (!puzzle?.image || puzzle.save.setup.picture !== name) return undefined;
  const image = Object.assign(new Image(), { src: puzzle.image });
  await image.decode().catch(() => {
    throw new InputError("The picture in this file is damaged. Ask for it to be sent again.");
  });
  checkImageSize(image);
  return pixelsOfBitmap(image);
}

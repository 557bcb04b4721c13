// What a puzzle that is sent as a file carries: a deal with no moves, a message, and perhaps a photo.

import { InputError } from "../../input_error.ts";
import type { Game } from "../game/game.ts";
import { isPhoto, type Setup } from "./link.ts";
import { formatSave, parseSave, type Save } from "./save.ts";

/** The most characters of a message. */
export const LONGEST_MESSAGE = 300;

/** A puzzle as its recipient gets it. */
export interface SentPuzzle {
  readonly save: Save;
  readonly message: string;
  /** The part of a photo that is in play, as a `data:` address. Code paints a built-in picture. */
  readonly image?: string;
}

/** The data to put in the file. It holds none of the sender's moves or times. */
export function formatSentPuzzle(
  { setup, game, message, image }: Omit<SentPuzzle, "save"> & { setup: Setup; game: Game },
): Record<string, string | undefined> {
  const dealt = { ...game, moves: [], undone: [] };
  const save = formatSave({ setup, game: dealt, elapsed: 0, hints: 0, playedAt: 0 });
  return { save, message, image };
}

/** Reads that data, and refuses it if it is damaged. */
export function parseSentPuzzle(content: unknown): SentPuzzle {
  const { save: text, message, image } = Object(content);
  const save = parseSave(String(text));
  const hasImage = typeof image === "string" && /^data:image\/(png|jpeg);base64,/.test(image);
  if (typeof message !== "string" || hasImage !== isPhoto(save.setup.picture)) {
    throw new InputError("The puzzle in this file is damaged. Ask for it to be sent again.");
  }
  return { save, message: message.slice(0, LONGEST_MESSAGE), image: hasImage ? image : undefined };
}

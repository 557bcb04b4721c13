import { newGame } from "../../../lib/puzzle/game/game.ts";
import { type Likeness, likenessOf } from "../../../lib/puzzle/game/likeness.ts";
import { par } from "../../../lib/puzzle/game/par.ts";
import { crop } from "../../../lib/puzzle/image/cut.ts";
import type { Picture } from "../../../lib/puzzle/image/picture.ts";
import type { Setup } from "../../../lib/puzzle/stored/link.ts";
import type { Save } from "../../../lib/puzzle/stored/save.ts";
import { cutPieces, type Pieces } from "../board/tiles.ts";
import { loadPicture } from "../photo/pictures.ts";
import { receivedPuzzle } from "../send/received.ts";
import { recallSave } from "../storage/saved_games.ts";

/** A deal with its picture, ready to play or to watch. */
export interface OpenDeal {
  readonly picture: Picture;
  /** The part of the picture that is in play. */
  readonly cropped: Picture;
  readonly pieces: Pieces;
  readonly likeness: Likeness;
  readonly save: Save;
  readonly par: number;
}

/** Lets input through between two steps that may each take some tens of milliseconds. */
function yieldToInput(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Opens a deal where the player left it or, if it is new to them, at its start. */
export async function openDeal(setup: Setup): Promise<OpenDeal> {
  const picture = await loadPicture(setup.picture);
  const cropped = crop(picture, setup);
  const likeness = likenessOf(cropped, setup);
  await yieldToInput();
  const save = recallSave(setup) ?? receivedPuzzle(setup)?.save ??
    { setup, game: newGame(setup, { ...setup, likeness }), elapsed: 0, hints: 0, playedAt: 0 };
  const fewest = par(save.game, likeness, save.setup);
  await yieldToInput();
  const pieces = cutPieces(cropped, setup);
  for (const { piece } of save.game.deal.cells) pieces.imageOf(piece);
  await yieldToInput();
  return { picture, cropped, pieces, likeness, save, par: fewest };
}

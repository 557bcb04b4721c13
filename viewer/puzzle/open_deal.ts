import { newGame } from "../../lib/puzzle/game/game.ts";
import { type Likeness, likenessOf } from "../../lib/puzzle/game/likeness.ts";
import type { Setup } from "../../lib/puzzle/stored/link.ts";
import { par } from "../../lib/puzzle/game/par.ts";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import type { Save } from "../../lib/puzzle/stored/save.ts";
import { loadPicture } from "./pictures.ts";
import { recallSave } from "./shelf.ts";

/** A deal with its picture, ready to play or to watch. */
export interface OpenDeal {
  readonly picture: Picture;
  readonly likeness: Likeness;
  readonly save: Save;
  readonly par: number;
}

/** Lets input through between two steps that may each take some tens of milliseconds. */
function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Opens a deal where the player left it or, if it is new to them, at its start. */
export async function openDeal(setup: Setup): Promise<OpenDeal> {
  const picture = await loadPicture(setup.picture);
  const likeness = likenessOf(picture, setup);
  await breathe();
  const save = recallSave(setup) ??
    { setup, game: newGame(setup, { ...setup, likeness }), elapsed: 0, hints: 0, playedAt: 0 };
  const deal = { picture, likeness, save, par: par(save.game, likeness) };
  await breathe();
  return deal;
}

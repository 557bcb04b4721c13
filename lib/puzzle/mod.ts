/**
 * The picture puzzle: built-in pictures, seeded deals, the game, and a solver that needs only pixels.
 *
 * @module
 */

export type { Board, Cell, Grid } from "./board.ts";
export { deal, type DealOptions } from "./deal.ts";
export type { Picture } from "./picture.ts";
export {
  type PaintOptions,
  paintPicture,
  PICTURE_NAMES,
  type PictureName,
} from "./pictures/paint.ts";

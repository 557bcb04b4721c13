import { InputError } from "../../input_error.ts";
import { seededPrng } from "../../random.ts";
import { suggest } from "../../suggest.ts";
import { quote } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import type { Picture } from "../image/picture.ts";
import { balloons } from "./balloons.ts";
import { harbour } from "./harbour.ts";
import { Raster } from "./raster.ts";
import { reef } from "./reef.ts";

/** The built-in pictures. The first is the default. */
export const PICTURE_NAMES = ["balloons", "harbour", "reef"] as const;

/** The name of a built-in picture. */
export type PictureName = typeof PICTURE_NAMES[number];

/** The size to paint at, in pixels. */
export interface PaintOptions {
  /** Pixels across, up to 8,192; 960 unless given. */
  readonly width?: number;
  /** Pixels down, up to 8,192; the width unless given. */
  readonly height?: number;
}

/** Reads the name of a built-in picture, whatever its case. */
export function parsePictureName(text: string): PictureName {
  const name = PICTURE_NAMES.find((name) => name === text.toLowerCase());
  if (name !== undefined) return name;
  throw new InputError(`There is no picture ${quote(text)}. ${suggest(text, PICTURE_NAMES)}`);
}

/** Paints a built-in picture. They are square: another shape shows the middle, unstretched. */
export function paintPicture(name: PictureName, options: PaintOptions = {}): Picture {
  const { width = 960, height = width } = options;
  const raster = new Raster(
    checkWholeNumber(width, { name: "The width", min: 1, max: 8192 }),
    checkWholeNumber(height, { name: "The height", min: 1, max: 8192 }),
  );
  const draw = { balloons, harbour, reef }[parsePictureName(String(name))];
  for (const shape of draw(seededPrng(1))) raster.fill(shape);
  return raster.picture;
}

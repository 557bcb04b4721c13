import type { SeamModel } from "../seam_model.ts";
import { CLEAN } from "./clean.ts";
import { JPEG } from "./jpeg.ts";
import { LINES } from "./lines.ts";
import { RESIZED } from "./resized.ts";

/** The seam models, by what was done to the picture. The one for undamaged rims comes first. */
export const MODELS: Readonly<Record<string, SeamModel>> = {
  clean: CLEAN,
  lines: LINES,
  jpeg: JPEG,
  resized: RESIZED,
};

import type { Layout } from "../../layout/layout.ts";
import type { SeamModel } from "../seam_model.ts";
import { CLEAN } from "./clean.ts";
import { JPEG } from "./jpeg.ts";
import { LINES } from "./lines.ts";
import { RESIZED } from "./resized.ts";

/** The seam models, by what was done to the picture. */
export const MODELS: Readonly<Record<string, SeamModel>> = {
  clean: CLEAN,
  lines: LINES,
  jpeg: JPEG,
  resized: RESIZED,
};

/** The models that may suit a layout, the likeliest first. */
export function modelsFor({ tileWidth, tileHeight, gapX, gapY }: Layout): SeamModel[] {
  const hasGaps = gapX + gapY > 0;
  const isWhole = [tileWidth, tileHeight, gapX, gapY].every(Number.isInteger);
  if (!isWhole) return hasGaps ? [RESIZED, LINES, JPEG] : [RESIZED, JPEG];
  return hasGaps ? [CLEAN, LINES, RESIZED, JPEG] : [CLEAN, JPEG];
}

// `--grid` and `--piece`, of which a command takes one.

import type { Grid } from "../../puzzle/board.ts";
import { LONGEST_PIECE, parseGrid, type Size } from "../../puzzle/image/cut.ts";
import { parseWholeNumber } from "../../whole_number.ts";
import { type Flag, valued, wholeNumber } from "../framework/flags.ts";

const PIXELS = { min: 1, max: LONGEST_PIECE };

/** `--grid ROWSxCOLUMNS`. `usual` says what happens without it. */
export function gridFlag(usual: string): Flag<Grid> {
  return valued(
    { placeholder: "ROWSxCOLUMNS", help: `Pieces down and across (${usual})` },
    parseGrid,
  );
}

/** `--piece PIXELS`, for square pieces. */
export const PIECE_SIDE: Flag<number> = wholeNumber("The side of a piece, in place of --grid", {
  ...PIXELS,
  placeholder: "PIXELS",
});

/** `--piece PIXELS`, or `--piece WIDTHxHEIGHT`. */
export const PIECE_SIZE: Flag<Size> = valued(
  { placeholder: "PIXELS", help: "The side of a piece, or WIDTHxHEIGHT, in place of --grid" },
  (text, name) => {
    const [, width = text, height = text] = /^(.+)[x×*](.+)$/i.exec(text) ?? [];
    return {
      width: parseWholeNumber(width, { name, ...PIXELS }),
      height: parseWholeNumber(height, { name, ...PIXELS }),
    };
  },
);

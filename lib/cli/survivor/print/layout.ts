// Text in columns, for results that must read the same on a terminal and in a file.

import { numberedName } from "../../../survivor/results/short_names.ts";
import { printable } from "../../../text.ts";
import { pageWidth } from "../../terminal/style.ts";

const LONGEST_NAME = 32;
/** How much of a long name's end is kept, since that is often where names differ. */
const NAME_END = 10;
const LONGEST_BAR = 20;
const WIDE =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/gu;
// deno-lint-ignore no-control-regex
const NO_WIDTH = /\x1b\[[\d;]*m|[\p{Mn}\p{Cf}]/gu;

/** The columns that text takes on a terminal. */
export function widthOf(text: string): number {
  return [...text.replace(NO_WIDTH, "").replace(WIDE, "  ")].length;
}

/** A species' name as tables show it: as text, and without its middle if it is long. */
export function nameOf({ name }: { name: string }): string {
  const letters = [...printable(numberedName(name))];
  if (letters.length <= LONGEST_NAME) return letters.join("");
  return letters.toSpliced(LONGEST_NAME - NAME_END - 1, letters.length - LONGEST_NAME + 1, "…")
    .join("");
}

/** A bar for a share from 0 to 1, in eighths of a column. */
export function bar(share: number, width: number): string {
  const eighths = Math.round(share * width * 8);
  return "█".repeat(eighths >> 3) + ["", ..."▏▎▍▌▋▊▉"][eighths & 7];
}

/** How long a full bar may be, in a row that also has a species' name and `more` columns. */
export function barWidthBeside(species: readonly { name: string }[], more: number): number {
  const longest = Math.max("Species".length, ...species.map((each) => widthOf(nameOf(each))));
  return Math.max(0, Math.min(LONGEST_BAR, pageWidth() - longest - more));
}

/** Lays out rows. `align` has an "l" or "r" for each column, and the last serves for any more. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.map((row) =>
    row.map((cell, column) => {
      const space = " ".repeat(widths[column] - widthOf(cell));
      return (align[column] ?? align.at(-1)) === "l" ? cell + space : space + cell;
    }).join("  ").trimEnd()
  );
}

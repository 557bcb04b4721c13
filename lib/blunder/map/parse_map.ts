import { InputError, type Place } from "../../input_error.ts";
import { formatCount, plural, quote } from "../../text.ts";
import {
  type CityMap,
  findFault,
  fromRows,
  hasBorder,
  MAX_SIDE,
  NOT_A_TILE,
  positionOf,
  TILES,
} from "./map.ts";

/** A row as it was typed, and the place of its first cell. */
interface Row extends Required<Place> {
  readonly text: string;
}

interface Header extends Required<Place> {
  readonly rows: number;
  readonly columns: number;
}

/** A rectangle of tiles that may lack or repeat a start, booth or teleporter. */
interface Grid {
  readonly map: CityMap;
  /** The place in the text of a tile, by its index. */
  placeOf(index: number): Required<Place>;
}

const HEADER = /^(\s*)(\d+)\s+(\d+)\s*$/;
const FENCE = /^\s*(```+|~~~+)\s*[\w-]*\s*$/;
const UNREADABLE = new RegExp(`[^${TILES.join("")}.\u00a0]`, "i");
const LIMIT = `A map may be ${formatCount(MAX_SIDE)} cells a side at most.`;
const USE_DOTS = ' Without a full border of "#", spaces are cells: write "." for each blank.';
/** Room for the tallest map with a title and blank lines; a longer text is not split further. */
const MAX_LINES = 4 * MAX_SIDE;

/**
 * The lines with all blanked but the Markdown code block that holds the `@`, if there is one. A
 * paste may have only one of its two fences. Each line keeps its number.
 */
function insideFence(lines: string[]): string[] {
  const fences = lines.flatMap((text, index) => FENCE.test(text) ? [index] : []);
  if (fences.length === 0) return lines;
  // With no "@", or with several, the blocks between stay, for the refusal to point at.
  const [first, last] = [lines.findIndex(holdsStart), lines.findLastIndex(holdsStart)];
  const opening = fences.findLast((index) => index < first) ?? -1;
  const closing = fences.find((index) => last >= 0 && index > last) ?? lines.length;
  return lines.map((text, i) => i > opening && i < closing && !FENCE.test(text) ? text : "");
}

function holdsStart(text: string): boolean {
  return text.includes("@") && !UNREADABLE.test(text.trim());
}

/** The first line of two numbers. What is above it is a title, unless that holds a map's `@`. */
function findHeader(lines: readonly string[]): Header | undefined {
  for (const [index, text] of lines.entries()) {
    const match = HEADER.exec(text);
    if (match) {
      return { line: index + 1, column: match[1].length + 1, rows: +match[2], columns: +match[3] };
    }
    if (holdsStart(text)) return undefined;
  }
}

/** The rows from the first that `counts` to the last. */
function span(rows: readonly Row[], counts: (row: Row) => boolean): Row[] {
  return rows.slice(Math.max(0, rows.findIndex(counts)), rows.findLastIndex(counts) + 1);
}

function trim({ text, line, column }: Row): Row {
  return { text: text.trim(), line, column: column + text.length - text.trimStart().length };
}

function findRows(lines: readonly string[], header: Header | undefined): Row[] {
  const typed = lines.map((text, index) => ({ text, line: index + 1, column: 1 }))
    .slice(header?.line ?? 0);
  const trimmed = span(typed.map(trim), ({ text }) => text !== "");
  if (trimmed.length === 0) {
    throw new InputError('There is no map here. Give a line "ROWS COLUMNS", then the rows.');
  }
  if (hasBorder(trimmed.map(({ text }) => text))) return trimmed;
  // A line of spaces is now a row of blanks, unless the header shows that it cannot be one.
  return span(
    typed,
    ({ text }) => header ? text.length === header.columns || text.trim() !== "" : text !== "",
  );
}

function mendFor(character: string, { text, line }: Row): string {
  if (HEADER.test(text)) return "A header goes above its rows, and a text holds one map.";
  if (/^\s*\d+\s*([x×,;]\s*\d+\s*)?$/i.test(text)) return 'Write the header on one line, as "4 5".';
  if (line === 1 && /^\s*[[{]/.test(text)) {
    return 'This looks like JSON. Give the map itself, its "testIn".';
  }
  if (character === "\t") return 'Write a space or "." for a blank, not a tab.';
  if (character === "\ufffd" || character === "\0") return "Save the map as plain UTF-8 text.";
  const title = line === 1 ? ' A title needs the line "ROWS COLUMNS" under it.' : "";
  return `Use ${TILES.slice(1).join(" ")}, or a space or "." for a blank.${title}`;
}

function checkCharacters(row: Row): void {
  const at = row.text.search(UNREADABLE);
  if (at < 0) return;
  const code = row.text.codePointAt(at)!;
  const character = String.fromCodePoint(code);
  const name = code < 127 ? "" : ` (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
  throw new InputError(`${quote(character)}${name} is not a tile. ${mendFor(character, row)}`, {
    line: row.line,
    column: row.column + at,
  });
}

/** The rows as tiles: in upper case, and with a space for every blank. */
function readTiles(rows: readonly Row[]): CityMap {
  const map = fromRows(rows.map(({ text }) => text));
  if (!NOT_A_TILE.test(map.tiles)) return map;
  // Indents come last: one counts as cells only because something else breaks the border.
  for (const row of [...rows.map(trim), ...rows]) checkCharacters(row);
  const blanks = (run: string): string => " ".repeat(run.length);
  return fromRows(rows.map(({ text }) => text.toUpperCase().replace(/[.\u00a0]+/g, blanks)));
}

/** The width that most rows have, so that the odd row is blamed even if it is the first. */
function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { text } of rows) counts.set(text.length, (counts.get(text.length) ?? 0) + 1);
  return [...counts].reduce((best, each) => each[1] > best[1] ? each : best)[0];
}

function checkShape(rows: readonly Row[], header: Header | undefined): void {
  const texts = rows.map(({ text }) => text);
  const dots = hasBorder(texts) ? "" : USE_DOTS;
  const width = header && texts.some((text) => text.length === header.columns)
    ? header.columns
    : usualWidth(rows);
  const odd = rows.find(({ text }) => text.length !== width);
  if (odd?.text === "" && hasBorder(texts.filter((text) => text !== ""))) {
    throw new InputError("There is a blank line among the rows. Remove it.", {
      line: odd.line,
      column: 1,
    });
  }
  if (odd) {
    throw new InputError(
      `This row has ${plural(odd.text.length, "cell")}, not ${formatCount(width)}. ` +
        `Make all rows the same length.${dots}`,
      { line: odd.line, column: odd.column + Math.min(width, odd.text.length) },
    );
  }
  if (header && (header.rows !== rows.length || header.columns !== width)) {
    throw new InputError(
      `The header says ${plural(header.rows, "row")} of ${plural(header.columns, "column")}, ` +
        `but the map has ${plural(rows.length, "row")} of ${formatCount(width)}. ` +
        `Mend the rows, or write "${rows.length} ${width}".${dots}`,
      { line: header.line, column: header.column },
    );
  }
}

/** Refuses text above or below a bordered map, which might otherwise be spelt in tiles. */
function checkForProse(rows: readonly Row[], header: Header | undefined): void {
  const texts = rows.map(({ text }) => text.trim());
  if (!header && /^[a-z]+$/i.test(texts[0]) && texts.length > 3 && hasBorder(texts.slice(1))) {
    const cause = 'This looks like a title, which needs the line "ROWS COLUMNS" under it.';
    throw new InputError(cause, { line: rows[0].line, column: rows[0].column });
  }
  const extra = header && rows.slice(header.rows).find(({ text }) => text.trim() !== "");
  if (extra && /^\s*[^\s#\d]/.test(extra.text) && hasBorder(texts.slice(0, header.rows))) {
    const cause = `There is text after the map's ${plural(header.rows, "row")}. Remove it.`;
    throw new InputError(cause, { line: extra.line, column: extra.column });
  }
}

/** Reads a rectangle of tiles, whether or not the robot could walk it. */
export function parseGrid(text: string): Grid {
  if (typeof text !== "string") throw new InputError("A map must be given as text.");
  const typed = text.replace(/^\ufeff/, "").split(/\r\n?|\n/, MAX_LINES);
  if (typed.length === MAX_LINES) throw new InputError(`There are too many lines. ${LIMIT}`);
  const lines = insideFence(typed);
  const header = findHeader(lines);
  if (header && Math.max(header.rows, header.columns) > MAX_SIDE) {
    throw new InputError(LIMIT, { line: header.line, column: header.column });
  }
  const rows = findRows(lines, header);
  const placeAt = (row: number, column: number): Required<Place> => ({
    line: rows[row].line,
    column: rows[row].column + column,
  });
  if (rows.length > MAX_SIDE) throw new InputError(LIMIT, placeAt(MAX_SIDE, 0));
  const wide = rows.findIndex(({ text }) => text.length > MAX_SIDE);
  if (wide >= 0) throw new InputError(LIMIT, placeAt(wide, MAX_SIDE));

  checkForProse(rows, header);
  const map = readTiles(rows);
  checkShape(rows, header);
  return {
    map,
    placeOf(index) {
      const { row, column } = positionOf(map, index);
      return placeAt(row, column);
    },
  };
}

/** The grid's map, if the robot can walk it. A missing tile is blamed on the first cell. */
export function checkGrid({ map, placeOf }: Grid): CityMap {
  const fault = findFault(map);
  if (fault) throw new InputError(fault.message, placeOf(fault.index ?? 0));
  return map;
}

/**
 * Reads a map as the puzzle gives it or as people save it: with or without its header, under a
 * title, in a Markdown fence, indented, in lower case, with `.` for blanks.
 *
 * @example
 * ```ts
 * import { blunder } from "@gridgames/gridgames";
 * import assert from "node:assert/strict";
 *
 * assert.equal(blunder.parseMap("3 5\n#####\n#@e$#\n#####\n").tiles, "######@E$######");
 * assert.throws(() => blunder.parseMap("#@?$#"), /line 1, column 3: "\?" is not a tile/);
 * ```
 *
 * @throws {InputError} With the line and column, if the text is not a map.
 */
export function parseMap(text: string): CityMap {
  return checkGrid(parseGrid(text));
}

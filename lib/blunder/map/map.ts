import { InputError } from "../../input_error.ts";
import { quote } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";

/** Every tile: blank, wall, breakable wall, start, booth, arrows, inverter, beer and teleporter. */
export const TILES = [" ", "#", "X", "@", "$", "S", "E", "N", "W", "I", "B", "T"] as const;

/** One cell of a map, as the puzzle writes it. */
export type Tile = typeof TILES[number];

/** A city map. */
export interface CityMap {
  /** Its height in cells. */
  readonly rows: number;
  /** Its width in cells. */
  readonly columns: number;
  /** One character a cell, row after row, with nothing between the rows. */
  readonly tiles: string;
}

/** A cell. Rows and columns count from 0, as a solution's arrays do. */
export interface Position {
  /** Cells from the top. */
  readonly row: number;
  /** Cells from the left. */
  readonly column: number;
}

/** The most cells that a map may have a side. */
export const MAX_SIDE = 4096;

/** The cells a side that the puzzle itself allows. */
export const PUZZLE_SIDES = { min: 4, max: 100 } as const;

/** Matches a character that is not a tile. */
export const NOT_A_TILE = new RegExp(`[^${TILES.join("")}]`);

/** What is wrong with a map, and the index of the cell to blame, if there is one. */
interface Fault {
  readonly message: string;
  readonly index?: number;
}

/** The fault, unless there is one `@`, some `$`, and no `T` or two. */
export function findFault({ tiles }: CityMap): Fault | undefined {
  const start = tiles.indexOf("@");
  if (start < 0) return { message: 'The map has no "@". Put one where the robot starts.' };
  const secondStart = tiles.indexOf("@", start + 1);
  if (secondStart >= 0) return { message: 'This is a second "@". Keep one.', index: secondStart };
  if (!tiles.includes("$")) return { message: 'The map has no "$". Put one where the booth is.' };

  const first = tiles.indexOf("T");
  if (first < 0) return undefined;
  const second = tiles.indexOf("T", first + 1);
  if (second < 0) {
    return { message: 'This "T" has no partner. Add a second one, or remove it.', index: first };
  }
  const third = tiles.indexOf("T", second + 1);
  return third < 0 ? undefined : { message: 'This is a third "T". Keep two.', index: third };
}

/** Returns `map` if the robot can walk it, and refuses it otherwise. */
export function checkMap(map: CityMap): CityMap {
  if (typeof map?.tiles !== "string") {
    throw new InputError("That is not a map. Make one with parseMap or generateMap.");
  }
  const rows = checkWholeNumber(map.rows, { name: "The map's rows", min: 1, max: MAX_SIDE });
  const columns = checkWholeNumber(map.columns, { name: "Its columns", min: 1, max: MAX_SIDE });
  if (map.tiles.length !== rows * columns) {
    throw new InputError(`A ${rows} by ${columns} map cannot have ${map.tiles.length} tiles.`);
  }
  const stray = NOT_A_TILE.exec(map.tiles);
  const message = stray ? `${quote(stray[0])} is not a tile.` : findFault(map)?.message;
  if (message) throw new InputError(message);
  return map;
}

/** The map with these rows, which must be equally long. */
export function fromRows(rows: readonly string[]): CityMap {
  return { rows: rows.length, columns: rows[0].length, tiles: rows.join("") };
}

/** A map's rows, from the top. */
export function toRows({ rows, columns, tiles }: CityMap): string[] {
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
}

/** Whether these rows, which may be ragged, have `#` all around. */
export function hasBorder(rows: readonly string[]): boolean {
  return /^#+$/.test(rows[0]) && /^#+$/.test(rows[rows.length - 1]) &&
    rows.every((row) => row.startsWith("#") && row.endsWith("#"));
}

/** Whether a position is on the map. */
export function contains({ rows, columns }: CityMap, { row, column }: Position): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** Whether a position is in a map's first or last row or column. */
export function isOnEdge({ rows, columns }: CityMap, { row, column }: Position): boolean {
  return row === 0 || row === rows - 1 || column === 0 || column === columns - 1;
}

/** Where a map's tile number `index` is. */
export function positionOf({ columns }: CityMap, index: number): Position {
  return { row: Math.floor(index / columns), column: index % columns };
}

/** The number of the tile at a position. */
export function indexOf({ columns }: CityMap, { row, column }: Position): number {
  return row * columns + column;
}

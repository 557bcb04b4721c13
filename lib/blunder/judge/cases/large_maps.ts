// Maps too large to write out: the sizes at the puzzle's limits, long cycles and long walks.

import { bordered, emptyMap, type Size, withTile } from "../../map/edit.ts";
import { type CityMap, fromRows, indexOf, toRows } from "../../map/map.ts";
import { type Laps, lapsMap } from "./laps.ts";

/** One of the judge's own maps, and what it is there for. */
export interface NamedMap {
  readonly name: string;
  make(): CityMap;
}

/** Rows that he walks east and west in turn, with a free column on the left. */
function lanes({ rows, columns }: Size, fill: string): string[] {
  const middle = fill.repeat(columns - 5);
  return Array.from({ length: rows - 2 }, (_, y) => y % 2 ? ` S${middle}W` : ` E${middle}S`);
}

/** A walk in breaker mode along each of an even number of rows, over `fill`, to the booth. */
export function sweepMap(size: Size, fill: " " | "X"): CityMap {
  const [first, second, ...rest] = lanes(size, fill);
  const last = `$ ${rest.pop()!.slice(2)}`;
  return bordered([`@B${first.slice(2)}`, `#${second.slice(1)}`, ...rest, last]);
}

/** A loop along an even number of rows and back up the left, with the booth in one row more. */
function circuit(size: Size): CityMap {
  const [first, ...rest] = lanes(size, " ");
  const last = `N ${rest.pop()!.slice(2)}`;
  return bordered([`E@${first.slice(2)}`, ...rest, last, "$".padEnd(last.length)]);
}

/** The map mirrored along its diagonal, arrows and all. */
export function transposed(map: CityMap): CityMap {
  const mirror = (tile: string): string => "ESWN"["SENW".indexOf(tile)] ?? tile;
  const rows = toRows(map);
  return fromRows([...rows[0]].map((_, x) => rows.map((row) => mirror(row[x])).join("")));
}

/** Two laps of over 1,000 moves each, alike but for the one `X` that breaks between them. */
export function twoLongLaps(): CityMap {
  const map = lapsMap({ columns: 50, bands: 1, detours: 12 });
  return withTile({ ...map, tiles: map.tiles.replaceAll("X", " ") }, map.tiles.indexOf("X"), "X");
}

/** A map of 100 by 100 that is all wall, but for these rows in its last corner. */
function inFarCorner(rows: readonly string[]): CityMap {
  return bordered(
    [...Array(98 - rows.length).fill(""), ...rows].map((row) => row.padStart(98, "#")),
  );
}

/** The largest map, which he crosses from corner to corner by teleporter. */
function longTeleport(): CityMap {
  const map = emptyMap({ rows: 100, columns: 100 });
  const ends = [{ row: 2, column: 1 }, { row: 97, column: 97 }];
  return ends.reduce((map, end) => withTile(map, indexOf(map, end), "T"), map);
}

function laps(name: string, shape: Laps): NamedMap {
  return { name, make: () => lapsMap(shape) };
}

/**
 * Walks of up to about 12,000 moves. The longest are on small maps, so that a solution which
 * copies its map on every move still has time.
 */
export const LARGE_MAPS: readonly NamedMap[] = [
  { name: "the widest map", make: () => emptyMap({ rows: 4, columns: 100 }) },
  { name: "the tallest map", make: () => emptyMap({ rows: 100, columns: 4 }) },
  { name: "the largest map", make: () => emptyMap({ rows: 100, columns: 100 }) },
  // These show a position that is packed into too few bits or digits.
  { name: "a teleport across the largest map", make: longTeleport },
  {
    name: "every tile in the far corner",
    make: () => inFarCorner(["XET  S", "X  W#@", " X IBW", "$  TXN"]),
  },
  laps("a few laps", { columns: 11, bands: 2 }),
  laps("laps into a loop", { columns: 13, bands: 3, loops: true }),
  // Whole areas walked in one state show a loop key that gives two cells the same number.
  { name: "a tall map, row by row", make: () => sweepMap({ rows: 100, columns: 18 }, " ") },
  {
    name: "a wide map, column by column",
    make: () => transposed(sweepMap({ rows: 100, columns: 18 }, " ")),
  },
  { name: "a map full of X", make: () => sweepMap({ rows: 16, columns: 100 }, "X") },
  { name: "two long laps", make: twoLongLaps },
  { name: "a long cycle", make: () => circuit({ rows: 24, columns: 100 }) },
  laps("25 laps", { columns: 13, bands: 6 }),
  laps("37 laps", { columns: 17, bands: 6 }),
  laps("many laps into a loop", { columns: 25, bands: 4, loops: true }),
  laps("the most laps", { columns: 33, bands: 4 }),
  laps("the longest walk for its area", { columns: 89, bands: 1 }),
];

/** Walks of up to millions of moves, all on maps that the puzzle allows. */
export const EXTREME_MAPS: readonly NamedMap[] = [
  { name: "the largest map, full of X", make: () => sweepMap({ rows: 100, columns: 100 }, "X") },
  { name: "a cycle over the largest map", make: () => circuit({ rows: 98, columns: 100 }) },
  laps("a quarter of a million moves", { columns: 60, bands: 5, detours: 13 }),
  laps("a million moves into a loop", { columns: 100, bands: 6, detours: 16, loops: true }),
  laps("two million moves", { columns: 100, bands: 8, detours: 23 }),
];

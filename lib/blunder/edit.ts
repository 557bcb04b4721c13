// Changes to a map, for the painter, the generator and the shrinker. Each returns a new map.

import {
  type CityMap,
  fromRows,
  hasBorder,
  indexOf,
  type Position,
  type Tile,
  toRows,
} from "./map.ts";

/** A map's height and width. */
export type Size = Pick<CityMap, "rows" | "columns">;

/** The map with one tile replaced. */
export function withTile(map: CityMap, index: number, tile: Tile): CityMap {
  return { ...map, tiles: map.tiles.slice(0, index) + tile + map.tiles.slice(index + 1) };
}

/** The map with its `@`, or its one `$`, moved to another cell. */
export function withMoved(map: CityMap, index: number, tile: "@" | "$"): CityMap {
  return withTile({ ...map, tiles: map.tiles.replaceAll(tile, " ") }, index, tile);
}

/** The map with these rows inside a border. */
export function bordered(rows: readonly string[]): CityMap {
  const wall = "#".repeat(rows[0].length + 2);
  return fromRows([wall, ...rows.map((row) => `#${row}#`), wall]);
}

/** The rows inside a map's border. */
export function interior(map: CityMap): string[] {
  return toRows(map).slice(1, -1).map((row) => row.slice(1, -1));
}

/** A bordered map of one tile, but for the start. */
export function walledMap(
  { rows, columns }: Size,
  { fill, start }: { fill: Tile; start: Position },
): CityMap {
  const map = bordered(Array(rows - 2).fill(fill.repeat(columns - 2)));
  return withTile(map, indexOf(map, start), "@");
}

/** Paints a cell. There is one start and one pair of teleporters, so more of those move one. */
export function paintTile(map: CityMap, index: number, tile: Tile): CityMap {
  if (map.tiles[index] === tile) return map;
  if (tile === "@" || tile === "$") return withMoved(map, index, tile);
  const first = map.tiles.indexOf("T"), last = map.tiles.lastIndexOf("T");
  if (tile !== "T" || first === last) return withTile(map, index, tile);
  const distance = (other: number): number =>
    Math.abs(Math.floor(other / map.columns) - Math.floor(index / map.columns)) +
    Math.abs(other % map.columns - index % map.columns);
  const nearer = distance(first) <= distance(last) ? first : last;
  return withTile(withTile(map, nearer, " "), index, "T");
}

/** Grows or cuts a map at the bottom and on the right. A full border stays on the outside. */
export function resize(map: CityMap, { rows, columns }: Size): CityMap {
  const fit = (old: readonly string[], height: number, width: number): string[] =>
    Array.from({ length: height }, (_, row) => (old[row] ?? "").slice(0, width).padEnd(width));
  return hasBorder(toRows(map)) && Math.min(rows, columns) > 2
    ? bordered(fit(interior(map), rows - 2, columns - 2))
    : fromRows(fit(toRows(map), rows, columns));
}

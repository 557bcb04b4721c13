// Changes to a map, for the painter, the generator and the shrinker. Each returns a new map.

import {
  type CityMap,
  contains,
  fromRows,
  hasBorder,
  indexOf,
  type Position,
  positionOf,
  PUZZLE_SIDES,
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

/** An empty city, which he crosses south and then east to the booth in the far corner. */
export function emptyMap(size: Size): CityMap {
  const rows = Math.max(PUZZLE_SIDES.min, size.rows),
    columns = Math.max(PUZZLE_SIDES.min, size.columns);
  const map = walledMap({ rows, columns }, { fill: " ", start: { row: 1, column: 1 } });
  return withTile(map, indexOf(map, { row: rows - 2, column: columns - 2 }), "$");
}

/** Paints a cell. There is one start and one pair of teleporters, so more of those move one. */
function paintTile(map: CityMap, index: number, tile: Tile): CityMap {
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

/** Paints each cell of a straight line that is on the map. */
export function paintLine(
  map: CityMap,
  { tile, from, to }: { tile: Tile; from: Position; to: Position },
): CityMap {
  const down = to.row - from.row;
  const across = to.column - from.column;
  const steps = Math.max(1, Math.abs(down), Math.abs(across));
  for (let i = 0; i <= steps; i++) {
    const position = {
      row: from.row + Math.round(down * i / steps),
      column: from.column + Math.round(across * i / steps),
    };
    if (contains(map, position)) map = paintTile(map, indexOf(map, position), tile);
  }
  return map;
}

/**
 * Grows or cuts a map at the bottom and on the right. A full border stays on the outside, and the
 * start and the booth move inside it.
 */
export function resize(map: CityMap, { rows, columns }: Size): CityMap {
  const fit = (old: readonly string[], height: number, width: number): string[] =>
    Array.from({ length: height }, (_, row) => (old[row] ?? "").slice(0, width).padEnd(width));
  const rim = hasBorder(toRows(map)) && Math.min(rows, columns) > 2 ? 1 : 0;
  let resized = rim
    ? bordered(fit(interior(map), rows - 2, columns - 2))
    : fromRows(fit(toRows(map), rows, columns));
  for (const tile of ["@", "$"] as const) {
    if (resized.tiles.includes(tile) || !map.tiles.includes(tile)) continue;
    const { row, column } = positionOf(map, map.tiles.indexOf(tile));
    const near = {
      row: Math.min(row, rows - 1 - rim),
      column: Math.min(column, columns - 1 - rim),
    };
    const index = indexOf(resized, near);
    const aside = near.column > rim ? -1 : 1;
    resized = withTile(resized, "@$".includes(resized.tiles[index]) ? index + aside : index, tile);
  }
  return resized;
}

// Ways to make a map simpler. They may give maps that are not legal: the shrinker skips those.

import { bordered, interior, withMoved } from "../map/edit.ts";
import { type CityMap, indexOf } from "../map/map.ts";
import { Robot } from "../walk/robot.ts";
import { observe } from "../walk/step.ts";
import type { Solved } from "../walk/walk.ts";
import { solveIfLegal } from "./cases/legal.ts";

/** One kind of simplification: its candidates for a map, boldest first, each made on demand. */
type Pass = (solved: Solved) => (() => CityMap)[];

/** The cells that he enters, in the order of his first visit. */
function cellsEntered({ map, ending }: Solved): number[] {
  const cells = new Set<number>();
  for (const { into } of observe(new Robot(map), { map, last: ending.length })) {
    cells.add(indexOf(map, into));
  }
  return [...cells];
}

/** Stretches of `count` items as `[from, to]`: halves, then quarters, down to single items. */
function stretches(count: number): [number, number][] {
  const all: [number, number][] = [];
  for (let size = count; size > 1;) {
    size = Math.ceil(size / 2);
    for (let from = 0; from < count; from += size) all.push([from, Math.min(count, from + size)]);
  }
  return count === 1 ? [[0, 1]] : all;
}

/** A teleporter that has lost its partner goes too. */
function mended(map: CityMap): CityMap {
  const lone = map.tiles.indexOf("T") === map.tiles.lastIndexOf("T");
  return lone ? { ...map, tiles: map.tiles.replace("T", " ") } : map;
}

function blanked(map: CityMap, cells: readonly number[]): CityMap {
  const tiles = [...map.tiles];
  for (const cell of cells) tiles[cell] = " ";
  return mended({ ...map, tiles: tiles.join("") });
}

/** The cells inside the border that hold something other than the start and the booth. */
function placedTiles({ rows, columns, tiles }: CityMap): number[] {
  const cells: number[] = [];
  for (let row = 1; row < rows - 1; row++) {
    for (let cell = row * columns + 1; cell < (row + 1) * columns - 1; cell++) {
      if (!" @$".includes(tiles[cell])) cells.push(cell);
    }
  }
  return cells;
}

/** Moves the booth or the start to cells along the walk, the shortest walk first. */
function movedAlong(tile: "@" | "$"): Pass {
  return (solved) => {
    const { map } = solved;
    const cells = cellsEntered(solved).filter((cell) => !"@$T".includes(map.tiles[cell]));
    if (tile === "@") cells.reverse();
    const shares = [0, 1 / 64, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 7 / 8, 15 / 16, 63 / 64];
    const chosen = new Set(shares.map((share) => cells[Math.floor(share * cells.length)]));
    return cells.length === 0 ? [] : [...chosen].map((cell) => () => withMoved(map, cell, tile));
  };
}

/** Blanks at once all that he never enters or passes. */
const clearScenery: Pass = (solved) => [() => {
  const { map } = solved;
  const walked = [map.tiles.indexOf("@"), ...cellsEntered(solved), map.tiles.indexOf("T")];
  const near = new Set(
    [...walked, map.tiles.lastIndexOf("T")].flatMap((cell) =>
      [0, 1, -1, map.columns, -map.columns].map((offset) => cell + offset)
    ),
  );
  return blanked(map, placedTiles(map).filter((cell) => !near.has(cell)));
}];

const clearTiles: Pass = ({ map }) => {
  const cells = placedTiles(map);
  return stretches(cells.length).map(([from, to]) => () => blanked(map, cells.slice(from, to)));
};

/** The map with its interior cut down. A booth that is cut off comes back on the last blank. */
function cut(rows: readonly string[]): CityMap {
  const map = mended(bordered(rows));
  const blank = map.tiles.lastIndexOf(" ");
  return map.tiles.includes("$") || blank < 0 ? map : withMoved(map, blank, "$");
}

const dropRows: Pass = ({ map }) => {
  const rows = interior(map);
  return stretches(rows.length).map(([from, to]) => () => cut(rows.toSpliced(from, to - from)));
};

const dropColumns: Pass = ({ map }) => {
  const rows = interior(map);
  return stretches(map.columns - 2).map(([from, to]) => () =>
    cut(rows.map((row) => row.slice(0, from) + row.slice(to)))
  );
};

/** Every kind of simplification, in the order that usually pays best. */
export const PASSES: readonly Pass[] = [
  movedAlong("$"),
  clearScenery,
  dropRows,
  dropColumns,
  movedAlong("@"),
  clearTiles,
];

/** Orders maps, simplest first: fewer cells, then fewer tiles on them, then fewer moves. */
export function compareSimplicity(one: Solved, other: Solved): number {
  return one.map.tiles.length - other.map.tiles.length ||
    placedTiles(one.map).length - placedTiles(other.map).length ||
    one.ending.length - other.ending.length;
}

/** A changed map with its ending, if it is legal and its walk not much longer than the original. */
export function solveIfNear(map: CityMap, original: Solved): Solved | undefined {
  return solveIfLegal(map, 2 * original.ending.length + 20);
}

/** The same, if it is simpler too. */
export function solveIfSimpler(map: CityMap, original: Solved): Solved | undefined {
  const solved = solveIfNear(map, original);
  return solved && compareSimplicity(solved, original) < 0 ? solved : undefined;
}

/** The moves and cells that `shrinkWhile` may look at. */
const MOST_WORK = 300_000;

/** Simplifies a map for as long as something `holds` of it that is quick to tell. */
export function shrinkWhile(start: Solved, holds: (solved: Solved) => boolean): Solved {
  let best = start;
  let work = 0;
  while (true) {
    const before = best;
    for (const pass of PASSES) {
      // After a success the pass goes on from the same place.
      for (let candidates = pass(best), i = 0; i < candidates.length;) {
        work += best.ending.length + best.map.tiles.length;
        if (work > MOST_WORK) return best;
        const simpler = solveIfSimpler(candidates[i](), best);
        if (simpler && holds(simpler)) candidates = pass(best = simpler);
        else i++;
      }
    }
    if (best === before) return best;
  }
}

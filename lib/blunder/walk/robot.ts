// The rules. Solving, explaining, animating, generating and judging all drive `Robot.run`.
// It makes millions of moves in a fresh process, so tiles are bytes, cells are plain numbers, and
// his state stays in local variables until the run is over.

import { type CityMap, type Position, positionOf, type Tile } from "../map/map.ts";

/** A direction, as the puzzle spells it. */
export type Direction = "SOUTH" | "EAST" | "NORTH" | "WEST";

/** The directions in order of priority. A heading is an index into this. */
export const DIRECTIONS: readonly Direction[] = ["SOUTH", "EAST", "NORTH", "WEST"];

const SOUTH = 0;
const EAST = 1;
const NORTH = 2;
const WEST = 3;

// Character codes, written out so that the compiler sees constants.
const BLANK = 32;
const WALL = 35;
const BOOTH = 36;
const BEER = 66;
const INVERTER = 73;
const TELEPORTER = 84;
const BREAKABLE = 88;
const GO_SOUTH = 83;
const GO_EAST = 69;
const GO_NORTH = 78;
const GO_WEST = 87;

/** All that decides the robot's future, but for the walls. */
export interface State {
  readonly cell: number;
  readonly heading: number;
  readonly breaker: boolean;
  readonly inverted: boolean;
}

/** A state as one number. */
export function packState({ cell, heading, breaker, inverted }: State): number {
  return (cell << 4) | (inverted ? 8 : 0) | (breaker ? 4 : 0) | heading;
}

/** A moment of a walk, to go back or forward to. */
export interface Snapshot {
  /** Cell, heading, mode and priorities, as one number. */
  readonly state: number;
  /** How many `X` he has broken. */
  readonly broken: number;
}

/** The most moves of one `run`. Short runs get it compiled early. */
export const LONGEST_RUN = 4096;

const encoder = new TextEncoder();

/** `#` and `X` are obstacles, but in breaker mode an `X` is free. */
function isObstacle(tile: number, breaker: boolean): boolean {
  return tile === WALL || (tile === BREAKABLE && !breaker);
}

/** The robot, in his own copy of the city. */
export class Robot {
  /** Where he is. Cells are numbered on the map with a ring of wall added around it. */
  cell = 0;
  heading = SOUTH;
  breaker = false;
  inverted = false;
  /** How many `X` he has broken. */
  broken = 0;
  /** Their cells, in order, so that `restore` can put them back. */
  readonly brokenCells: Int32Array;
  /** The directions of his last run. */
  readonly moves: Uint8Array = new Uint8Array(LONGEST_RUN);
  /** What a move in each direction adds to a cell. */
  readonly offsets: Int32Array;
  readonly #tiles: Uint8Array;
  readonly #width: number;
  /** The two teleporters' cells, added: either one taken from this leaves the other. */
  #teleporters = 0;

  constructor(map: CityMap) {
    const { rows, columns, tiles } = map;
    const width = this.#width = columns + 2;
    this.offsets = new Int32Array([width, 1, -width, -1]);
    this.brokenCells = new Int32Array(tiles.length);
    this.#tiles = new Uint8Array((rows + 2) * width);
    this.restart(map);
  }

  /** Puts him on the start of a map of the same size, which is far cheaper than a new robot. */
  restart(map: CityMap): this {
    const { rows, columns, tiles } = map;
    const city = this.#tiles;
    const width = this.#width;
    // The rows are spread out from the last, with wall between: beyond the edge is wall.
    encoder.encodeInto(tiles, city);
    city.fill(WALL, (rows + 1) * width - 1);
    for (let row = rows - 1; row >= 0; row--) {
      const first = (row + 1) * width + 1;
      city.copyWithin(first, row * columns, (row + 1) * columns);
      city[first - 1] = city[first - 2] = WALL;
    }
    city.fill(WALL, 0, width);

    const cellOf = (index: number): number => this.cellAt(positionOf(map, index));
    this.cell = cellOf(tiles.indexOf("@"));
    this.heading = SOUTH;
    this.breaker = this.inverted = false;
    this.broken = 0;
    const first = tiles.indexOf("T");
    if (first >= 0) this.linkTeleporters(cellOf(first), cellOf(tiles.indexOf("T", first + 1)));
    return this;
  }

  /**
   * Makes `limit` moves and returns how many he made: fewer if he reaches a booth, is stuck, or
   * steps on the cell `until`. Their directions are left in `moves`.
   */
  run(limit: number, until = -1): number {
    const tiles = this.#tiles;
    const teleporters = this.#teleporters;
    const { offsets, brokenCells, moves } = this;
    let { cell, heading, breaker, inverted, broken } = this;
    let count = 0;
    walking: while (count < limit) {
      let tile = tiles[cell + offsets[heading]];
      // Blocked, he takes the first free direction, searching from the first priority.
      for (let rank = 0; isObstacle(tile, breaker); rank++) {
        if (rank === 4) break walking;
        heading = inverted ? WEST - rank : SOUTH + rank;
        tile = tiles[cell + offsets[heading]];
      }
      cell += offsets[heading];
      moves[count++] = heading;

      switch (tile) {
        case BLANK:
          break;
        case BREAKABLE:
          tiles[cell] = BLANK;
          brokenCells[broken++] = cell;
          break;
        case GO_SOUTH:
          heading = SOUTH;
          break;
        case GO_EAST:
          heading = EAST;
          break;
        case GO_NORTH:
          heading = NORTH;
          break;
        case GO_WEST:
          heading = WEST;
          break;
        case INVERTER:
          inverted = !inverted;
          break;
        case BEER:
          breaker = !breaker;
          break;
        case TELEPORTER:
          cell = teleporters - cell;
          break;
        case BOOTH:
          break walking;
      }
      if (cell === until) break;
    }
    this.cell = cell;
    this.heading = heading;
    this.breaker = breaker;
    this.inverted = inverted;
    this.broken = broken;
    return count;
  }

  /** Makes one move, which he must be able to make, and returns its direction. */
  step(): number {
    this.run(1);
    return this.moves[0];
  }

  /** Makes any number of moves, which he must be able to make. */
  skip(count: number): void {
    for (let left = count; left > 0; left -= LONGEST_RUN) this.run(Math.min(left, LONGEST_RUN));
  }

  /** Whether he could move in a direction. */
  isFree(direction: number): boolean {
    return !isObstacle(this.#tiles[this.cell + this.offsets[direction]], this.breaker);
  }

  /** Whether he is on a booth, where the walk ends. */
  get arrived(): boolean {
    return this.#tiles[this.cell] === BOOTH;
  }

  /** His `State`, packed. */
  get state(): number {
    return packState(this);
  }

  set state(state: number) {
    this.cell = state >> 4;
    this.inverted = (state & 8) !== 0;
    this.breaker = (state & 4) !== 0;
    this.heading = state & 3;
  }

  snapshot(): Snapshot {
    return { state: this.state, broken: this.broken };
  }

  /** Goes to a moment that he has reached before, mending or breaking again each `X` between. */
  restore({ state, broken }: Snapshot): void {
    const tiles = this.#tiles;
    const brokenCells = this.brokenCells;
    for (let i = broken; i < this.broken; i++) tiles[brokenCells[i]] = BREAKABLE;
    for (let i = this.broken; i < broken; i++) tiles[brokenCells[i]] = BLANK;
    this.broken = broken;
    this.state = state;
  }

  /** The tile on a cell now: a broken `X` is a blank. */
  tileAt(cell: number): Tile {
    return String.fromCharCode(this.#tiles[cell]) as Tile;
  }

  /** Rebuilds one cell of his city. */
  setTile(cell: number, tile: Tile): void {
    this.#tiles[cell] = tile.charCodeAt(0);
  }

  linkTeleporters(one: number, other: number): void {
    this.#teleporters = one + other;
  }

  cellAt({ row, column }: Position): number {
    return (row + 1) * this.#width + column + 1;
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.#width) - 1, column: cell % this.#width - 1 };
  }
}

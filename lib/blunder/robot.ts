// The rules. Solving, explaining, animating, generating and judging all drive this one step.
// It runs millions of times in a fresh process, so tiles are bytes and cells are plain numbers.

import { type CityMap, type Position, positionOf, type Tile } from "./map.ts";

/** A direction, as the puzzle spells it. */
export type Direction = "SOUTH" | "EAST" | "NORTH" | "WEST";

/** The directions in order of priority. A heading is an index into this. */
export const DIRECTIONS: readonly Direction[] = ["SOUTH", "EAST", "NORTH", "WEST"];

/** What `step` returns when there are obstacles on all four sides. */
export const STUCK = -1;

const SOUTH = 0, EAST = 1, NORTH = 2, WEST = 3;

// Character codes, written out so that the compiler sees constants.
const BLANK = 32, WALL = 35, BOOTH = 36, BEER = 66, INVERTER = 73, TELEPORTER = 84, BREAKABLE = 88;
const GO_SOUTH = 83, GO_EAST = 69, GO_NORTH = 78, GO_WEST = 87;

/** A moment of a walk, to go back or forward to. */
export interface Snapshot {
  /** Cell, heading, mode and priorities, as one number. */
  readonly state: number;
  /** How many `X` he has broken. */
  readonly broken: number;
}

/** The robot, in his own copy of the city. */
export class Robot {
  /** Where he is. Cells are numbered on the map with a ring of wall added around it. */
  cell: number;
  heading = SOUTH;
  breaker = false;
  inverted = false;
  /** How many `X` he has broken. */
  broken = 0;
  /** Their cells, in order, so that `restore` can put them back. */
  readonly rubble: Int32Array;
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
    this.rubble = new Int32Array(tiles.length);
    // Beyond the edge is wall.
    this.#tiles = new Uint8Array((rows + 2) * width).fill(WALL);
    const bytes = new TextEncoder().encode(tiles);
    for (let row = 0; row < rows; row++) {
      this.#tiles.set(bytes.subarray(row * columns, (row + 1) * columns), (row + 1) * width + 1);
    }
    const cellOf = (index: number): number => this.cellAt(positionOf(map, index));
    this.cell = cellOf(tiles.indexOf("@"));
    const first = tiles.indexOf("T");
    if (first >= 0) this.linkTeleporters(cellOf(first), cellOf(tiles.indexOf("T", first + 1)));
  }

  /** Makes one move, and returns its direction, or `STUCK`. */
  step(): number {
    if (!this.#isFree(this.heading) && !this.#turn()) return STUCK;
    const direction = this.heading;
    this.cell += this.offsets[direction];
    const tile = this.#tiles[this.cell];
    if (tile !== BLANK) this.#enter(tile);
    return direction;
  }

  /** `#` and `X` are obstacles, but in breaker mode an `X` is free. */
  #isFree(direction: number): boolean {
    const tile = this.#tiles[this.cell + this.offsets[direction]];
    return tile !== WALL && (tile !== BREAKABLE || this.breaker);
  }

  /** Takes the first free direction, searching from the first priority, never from his heading. */
  #turn(): boolean {
    for (let rank = 0; rank < 4; rank++) {
      const direction = this.inverted ? WEST - rank : rank;
      if (!this.#isFree(direction)) continue;
      this.heading = direction;
      return true;
    }
    return false;
  }

  #enter(tile: number): void {
    if (tile === BREAKABLE) {
      this.#tiles[this.cell] = BLANK;
      this.rubble[this.broken++] = this.cell;
    } else if (tile === GO_SOUTH) this.heading = SOUTH;
    else if (tile === GO_EAST) this.heading = EAST;
    else if (tile === GO_NORTH) this.heading = NORTH;
    else if (tile === GO_WEST) this.heading = WEST;
    else if (tile === INVERTER) this.inverted = !this.inverted;
    else if (tile === BEER) this.breaker = !this.breaker;
    else if (tile === TELEPORTER) this.cell = this.#teleporters - this.cell;
  }

  /** Whether he is on a booth, where the walk ends. */
  get arrived(): boolean {
    return this.#tiles[this.cell] === BOOTH;
  }

  /** All that decides his future, but for the walls: cell, heading, mode and priorities. */
  get state(): number {
    return this.cell << 4 | (this.inverted ? 8 : 0) | (this.breaker ? 4 : 0) | this.heading;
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
    const tiles = this.#tiles, rubble = this.rubble;
    for (let i = broken; i < this.broken; i++) tiles[rubble[i]] = BREAKABLE;
    for (let i = this.broken; i < broken; i++) tiles[rubble[i]] = BLANK;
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

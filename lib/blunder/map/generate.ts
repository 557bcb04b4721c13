// Uniformly random maps mostly loop at once, so a map is built around its walk instead. Every cell
// begins as a booth. Wherever the robot arrives, that booth is replaced by a tile that sends him on
// to another. He has never looked at a remaining booth, so no later choice can undo an earlier one.

import { InputError } from "../../input_error.ts";
import {
  type Chance,
  notRandom,
  pick,
  type Prng,
  prngOf,
  randomBelow,
  shuffle,
} from "../../random.ts";
import { suggest } from "../../suggest.ts";
import { quote } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import { walledMap } from "./edit.ts";
import { type CityMap, MAX_SIDE, PUZZLE_SIDES, type Tile } from "./map.ts";
import { Robot, type Snapshot } from "../walk/robot.ts";
import { type Outcome, Walk } from "../walk/walk.ts";

/** The map to make. */
export interface GenerateOptions extends Chance {
  /** Its height, border included, from 4 to 4,096. The default is 12. */
  readonly rows?: number;
  /** Its width, border included, from 4 to 4,096. The default is 18. */
  readonly columns?: number;
  /** How the walk ends. By default one map in each four of a seed loops. */
  readonly outcome?: "booth" | "loop";
  /** Which of the seed's maps to make, counted from 1. */
  readonly number?: number;
}

/** The size of a map when none is asked for. */
export const DEFAULT_SIZE = { rows: 12, columns: 18 } as const;

/** The cells a side that can be asked for. */
export const SIDES = { min: PUZZLE_SIDES.min, max: MAX_SIDE } as const;

/** The outcomes that can be asked for. */
export const OUTCOMES = ["booth", "loop"] as const;

// Tiles are drawn evenly from these lists, so a repeat is a weight.
const ARROWS = [..."SENW"] as Tile[];
const EVENTS = [..."SENWSENW###XXBBII"] as Tile[];
const SCENERY = [..."######XXXXSENWBI"] as Tile[];
const SCENERY_SHARE = 0.16;
/** The walk should use this share of the cells, but no more than is worth watching. */
const WALKED_SHARE = 0.55, MOST_WALKED = 50_000;
/** A map with this many cells inside its border holds every kind of tile. */
const ROOM_FOR_ALL = 16;
/** The tiles that it needs beside the border, the start and the booth. */
const EVERY_KIND = [..."TTXBISENW "] as Tile[];
const ATTEMPTS = 6;
/** A shorter loop is accepted only at a dead end. */
const SHORTEST_LOOP = 8;

/** Chance alone never makes a search take so many times its usual tries. */
const MOST_TRIES = 1000;

/** One try at a map. */
class MapBuilder {
  /** The booths left, which are the cells that are still undecided. */
  open: number;
  readonly #prng: Prng;
  readonly #blank: CityMap;
  readonly #robot: Robot;
  readonly #start: Snapshot;
  readonly #roomy: boolean;
  #missing = EVERY_KIND;
  /** How often a cell on the walk is more than a blank. Large maps get longer straights. */
  readonly #eventShare: number;

  constructor(prng: Prng, blank: CityMap) {
    this.#prng = prng;
    this.#blank = blank;
    this.#robot = new Robot(blank);
    this.#start = this.#robot.snapshot();
    const cells = (blank.rows - 2) * (blank.columns - 2);
    this.open = cells - 1;
    this.#roomy = cells >= ROOM_FOR_ALL;
    this.#eventShare = Math.max(0.04, Math.min(0.7, 1.3 / Math.sqrt(Math.sqrt(cells))));
  }

  /** Extends the walk until `keep` cells are open or he is cornered. Returns how it ends. */
  build(wanted: Outcome, keep: number): Outcome {
    new Walk(this.#robot).advance();
    while (this.open > keep && this.spare > 1 && this.#extend());
    if (wanted === "booth") return "booth";
    while (this.open > 1) {
      if (this.#close(SHORTEST_LOOP)) return "loop";
      if (this.spare <= 1 || !this.#extend()) return this.#close(1) ? "loop" : "booth";
    }
    return "booth";
  }

  /** The open cells that neither the booth nor a missing kind of tile needs. */
  get spare(): number {
    return this.open - 1 - (this.#roomy ? this.#missing.length : 0);
  }

  /** The tiles to try on the cell where he has arrived, best first. */
  *#choices(): Generator<Tile> {
    const prng = this.#prng;
    if (this.#robot.breaker && prng() < this.#eventShare) yield "X";
    if (prng() < this.#eventShare) {
      yield pick(prng, this.#missing.length > 0 && prng() < 0.4 ? this.#missing : EVENTS);
    }
    yield " ";
    yield* shuffle(prng, [...ARROWS, "#", "I", "B"] as Tile[]);
    if (this.#missing.includes("T")) yield "T";
  }

  #extend(): boolean {
    for (const tile of this.#choices()) {
      if (this.#attempt(tile, (walk) => walk.advance() === "booth")) return true;
    }
    return false;
  }

  #close(shortest: number): boolean {
    return shuffle(this.#prng, [...ARROWS, " ", "#"] as Tile[]).some((tile) =>
      this.#attempt(tile, (walk) => (walk.finish().cycle?.length ?? 0) >= shortest)
    );
  }

  /** Replaces the booth that he is on, and keeps the change if the walk from there `suits`. */
  #attempt(tile: Tile, suits: (walk: Walk) => boolean): boolean {
    const robot = this.#robot;
    const arrival = robot.snapshot();
    const cells = [robot.cell];
    if (tile === "T") {
      if (this.open < 3) return false;
      robot.setTile(robot.cell, "T");
      cells.push(this.#openCell());
      robot.linkTeleporters(cells[0], cells[1]);
    }
    for (const cell of cells) robot.setTile(cell, tile);
    robot.cell -= robot.offsets[robot.heading];
    if (suits(new Walk(robot))) {
      this.open -= cells.length;
      this.#missing = this.#missing.filter((other) => other !== tile);
      return true;
    }
    robot.restore(arrival);
    for (const cell of cells) robot.setTile(cell, "$");
    return false;
  }

  #openCell(): number {
    const { rows, columns } = this.#blank;
    for (let tries = MOST_TRIES * rows * columns / this.open; tries > 0; tries--) {
      const row = randomBelow(this.#prng, rows);
      const column = randomBelow(this.#prng, columns);
      const cell = this.#robot.cellAt({ row, column });
      if (this.#robot.tileAt(cell) === "$") return cell;
    }
    throw notRandom();
  }

  /** Keeps one booth, and gives the other open cells the missing kinds of tile, then scenery. */
  finish(): CityMap {
    const robot = this.#robot;
    const prng = this.#prng;
    const booth = robot.arrived ? robot.cell : this.#openCell();
    robot.restore(this.#start);
    robot.setTile(booth, " ");
    // The pair of teleporters comes first, and is left out whole if it does not fit.
    const fitting = this.#missing.filter((tile) => tile !== "T" || this.open > 2);
    for (const tile of fitting.slice(0, this.open - 1)) robot.setTile(this.#openCell(), tile);

    const { rows, columns } = this.#blank;
    const codes = new Uint8Array(rows * columns);
    for (let row = 0, index = 0; row < rows; row++) {
      const first = robot.cellAt({ row, column: 0 });
      for (let cell = first; cell < first + columns; cell++) {
        let tile = robot.tileAt(cell);
        if (tile === "$") tile = prng() < SCENERY_SHARE ? pick(prng, SCENERY) : " ";
        codes[index++] = (cell === booth ? "$" : tile).charCodeAt(0);
      }
    }
    return { rows, columns, tiles: new TextDecoder().decode(codes) };
  }
}

/** Builds a bordered map of that size and outcome, whose walk uses as much of it as it can. */
export function buildMap(
  prng: Prng,
  { rows, columns, outcome }: Required<Pick<GenerateOptions, "rows" | "columns" | "outcome">>,
): CityMap {
  const cells = (rows - 2) * (columns - 2);
  const keep = cells - Math.min(MOST_WALKED, Math.ceil(cells * WALKED_SHARE));
  let best: MapBuilder | undefined;
  for (let attempt = 0; !best || (attempt < ATTEMPTS && best.open > keep); attempt++) {
    if (attempt === MOST_TRIES) throw notRandom();
    const start = {
      row: 1 + randomBelow(prng, rows - 2),
      column: 1 + randomBelow(prng, columns - 2),
    };
    const builder = new MapBuilder(prng, walledMap({ rows, columns }, { fill: "$", start }));
    if (builder.build(outcome, keep) !== outcome || builder.spare < 0) continue;
    if (!best || builder.open < best.open) best = builder;
  }
  return best.finish();
}

/**
 * Makes a random map. It has a border and one booth, the robot is never stuck on it, and from
 * 6 by 6 up it holds every kind of tile.
 *
 * @example
 * ```ts
 * import { blunder } from "@gridgames/gridgames";
 * import assert from "node:assert/strict";
 *
 * const map = blunder.generateMap({ seed: 7, rows: 10, columns: 10, outcome: "loop" });
 * assert.equal(blunder.solve(map).outcome, "loop");
 * ```
 */
export function generateMap(options: GenerateOptions = {}): CityMap {
  const { rows = DEFAULT_SIZE.rows, columns = DEFAULT_SIZE.columns, number = 1 } = options;
  checkWholeNumber(rows, { name: "The rows", ...SIDES });
  checkWholeNumber(columns, { name: "The columns", ...SIDES });
  checkWholeNumber(number, { name: "The map's number", min: 1, max: Number.MAX_SAFE_INTEGER });
  const loops = number % 4 === randomBelow(prngOf(options), 4);
  const { outcome = loops ? "loop" : "booth" } = options;
  if (!OUTCOMES.includes(outcome)) {
    const typed = String(outcome);
    throw new InputError(`The outcome cannot be ${quote(typed)}. ${suggest(typed, OUTCOMES)}`);
  }
  return buildMap(prngOf(options, number), { rows, columns, outcome });
}

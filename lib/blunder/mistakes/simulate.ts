// Plays a program with a given variation on a map, to foretell what the real one would print.

import { LOOP } from "../walk/answer.ts";
import { DIRECTIONS, packState, Robot, type State } from "../walk/robot.ts";
import { type CityMap, isOnEdge, type Position } from "../map/map.ts";
import type { Solved } from "../walk/walk.ts";
import { NORMAL, type ProgramWalk, REVERSED, type Variation } from "./mistake.ts";

/**
 * How a program's walk ends. With `some-failure` it goes wrong in a way that cannot be foretold, and
 * with `anything` it may even be right.
 */
export type End = "booth" | "loop" | "hang" | "some-failure" | "anything";

/** One move of a program's robot. After a teleport, the next starts elsewhere. */
export interface Stride {
  readonly from: Position;
  readonly to: Position;
}

/** More than the key of any state, even where row and column are joined as digits. */
const MOST_KEYS = 2 ** 24;

/** A map is simulated hundreds of times, one after another, so it keeps its robot. */
const robots = new WeakMap<CityMap, Robot>();

function stateOf({ cell, heading, breaker, inverted }: Robot): State {
  return { cell, heading, breaker, inverted };
}

/** A program's whole walk. A cap does not stop it: `peak` tells what size would have. */
export class Simulation implements ProgramWalk {
  readonly map: CityMap;
  readonly robot: Robot;
  readonly moves: number[] = [];
  readonly memory = new Map<number, number>();
  readonly counts = new Map<number, number>();
  before: State;
  entry: State;
  wasBlocked = false;
  extra = 0;
  failsSomehow = false;
  /** The highest count of its cap so far. */
  peak = 0;
  readonly end: End;
  readonly #variation: Variation;

  /** `onMove` sees the walk after each move. */
  constructor(
    { map, ending }: Solved,
    variation: Variation,
    onMove?: (walk: Simulation) => void,
  ) {
    this.map = map;
    this.robot = robots.get(map)?.restart(map) ?? new Robot(map);
    robots.set(map, this.robot);
    this.#variation = variation;
    this.before = this.entry = stateOf(this.robot);
    // A walk that is this much longer than the true one is taken for endless.
    this.end = this.#walk(3 * ending.length + 4 * (map.rows + map.columns) + 100, onMove);
  }

  /** What it prints, or nothing if its walk ends neither on the booth nor in a loop. */
  get lines(): readonly string[] {
    if (this.end !== "booth") return this.end === "loop" ? [LOOP] : [];
    const lines = this.moves.map((move) => DIRECTIONS[move]);
    return this.#variation.prints?.(lines) ?? lines;
  }

  /** The latest move. */
  get stride(): Stride {
    const { robot, before, entry } = this;
    return { from: robot.positionOf(before.cell), to: robot.positionOf(entry.cell) };
  }

  #walk(mostMoves: number, onMove: ((walk: Simulation) => void) | undefined): End {
    const { robot } = this;
    const { misreads, start, loopCheckAt = "before", repeatsInTurn } = this.#variation;
    const doubt = misreads?.(this.map);
    if (doubt) return doubt === "surely" ? "some-failure" : "anything";
    start?.(this);
    for (let move = 0; move < mostMoves; move++) {
      const before = this.before = stateOf(robot);
      this.wasBlocked = !this.#isFree(robot.heading, false);
      if (loopCheckAt === "before" && this.#seesLoop(before)) return "loop";
      if (this.wasBlocked && !this.#turn()) return "some-failure";
      if (loopCheckAt === "turn" && this.#seesLoop(stateOf(robot))) return "loop";
      if (this.wasBlocked && repeatsInTurn?.includes(robot.tileAt(robot.cell))) {
        robot.cell -= robot.offsets[robot.heading];
        robot.step();
        continue;
      }
      this.#move();
      if (this.failsSomehow) return "some-failure";
      const isBack = (loopCheckAt === "entry" && this.#seesLoop(this.entry)) ||
        (loopCheckAt === "after" && this.#seesLoop(stateOf(robot)));
      onMove?.(this);
      if (robot.arrived) return "booth";
      if (isBack) return "loop";
    }
    return "hang";
  }

  #isFree(direction: number, isTurning: boolean): boolean {
    const { robot } = this;
    const cell = robot.cell + robot.offsets[direction];
    const opinion = this.#variation.isFree?.(robot.tileAt(cell), this, { cell, isTurning });
    return opinion ?? robot.isFree(direction);
  }

  /** Turns him to the first direction that the program takes for free, if there is one. */
  #turn(): boolean {
    const usual = this.robot.inverted ? REVERSED : NORMAL;
    const order = this.#variation.priorities?.(usual, this) ?? usual;
    const heading = order.find((direction) => this.#isFree(direction, true));
    if (heading !== undefined) this.robot.heading = heading;
    return heading !== undefined;
  }

  #move(): void {
    const { robot } = this;
    const { heading, breaker, inverted } = robot;
    const cell = robot.cell + robot.offsets[heading];
    const tile = robot.tileAt(cell);
    this.entry = { cell, heading, breaker, inverted };
    if (robot.isFree(heading)) robot.step();
    else {
      robot.cell = cell;
      this.failsSomehow = isOnEdge(this.map, robot.positionOf(cell));
      if (tile === "X") robot.setTile(cell, " ");
    }
    this.moves.push(heading);
    if (tile === "X" && !this.#variation.keepsMemory) this.memory.clear();
    this.#variation.afterMove?.(tile, this);
  }

  #seesLoop(state: State): boolean {
    const { cap, checksLoop, remembers, isRepeat } = this.#variation;
    if (cap) this.peak = Math.max(this.peak, cap.count(this, state));
    if (checksLoop && !checksLoop(this)) return false;
    const remembered = remembers?.(state, this) ?? state;
    const key = packState(remembered) + this.extra * MOST_KEYS;
    if (isRepeat) return isRepeat(key, remembered, this);
    const seen = this.memory.size;
    return this.memory.set(key, 1).size === seen;
  }
}

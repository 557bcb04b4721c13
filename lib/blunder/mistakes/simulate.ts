// Plays a program with given variations on a map, to foretell what the real one would print.

import { LOOP } from "../walk/answer.ts";
import { DIRECTIONS, Robot } from "../walk/robot.ts";
import { type CityMap, isOnEdge, type Position } from "../map/map.ts";
import type { Solved } from "../walk/walk.ts";
import { keyOf, type ProgramWalk, type State, type Variation } from "./mistake.ts";

/** How a program's walk ends. It is `lost` if it goes wrong in a way that cannot be foretold. */
export type End = "booth" | "loop" | "hang" | "lost" | "unknown";

/** One move of a program's robot. After a teleport, the next starts elsewhere. */
export interface Stride {
  readonly from: Position;
  readonly to: Position;
}

const NORMAL = [0, 1, 2, 3];
const REVERSED = NORMAL.toReversed();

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
  isLost = false;
  /** The highest count of its cap so far. */
  peak = 0;
  readonly end: End;
  readonly #variations: readonly Variation[];
  /** The parts of which a program has only one. */
  readonly #merged: Variation;

  /** `onMove` sees the walk after each move. */
  constructor(
    { map, ending }: Solved,
    variations: readonly Variation[],
    onMove?: (walk: Simulation) => void,
  ) {
    this.map = map;
    this.robot = new Robot(map);
    this.#variations = variations;
    this.#merged = Object.assign({ looksAt: "before" }, ...variations);
    this.before = this.entry = stateOf(this.robot);
    // A walk that is this much longer than the true one is taken for endless.
    this.end = this.#walk(3 * ending.length + 4 * (map.rows + map.columns) + 100, onMove);
  }

  /** What it prints, if its walk ends on the booth or in a loop. */
  get lines(): string[] {
    const lines = this.end === "booth" ? this.moves.map((move) => DIRECTIONS[move]) : [LOOP];
    return this.#variations.reduce((all, { prints }) => prints?.(all) ?? all, lines as string[]);
  }

  /** The latest move. */
  get stride(): Stride {
    const { robot, before, entry } = this;
    return { from: robot.positionOf(before.cell), to: robot.positionOf(entry.cell) };
  }

  #walk(mostMoves: number, onMove: ((walk: Simulation) => void) | undefined): End {
    const { robot } = this;
    const { misreads, start, looksAt, repeatsInTurn } = this.#merged;
    const doubt = misreads?.(this.map);
    if (doubt) return doubt === "surely" ? "lost" : "unknown";
    start?.(this);
    for (let move = 0; move < mostMoves; move++) {
      const before = this.before = stateOf(robot);
      this.wasBlocked = !this.#isFree(robot.heading, false);
      if (looksAt === "before" && this.#seesLoop(before)) return "loop";
      if (this.wasBlocked && !this.#turn()) return "lost";
      if (looksAt === "turn" && this.#seesLoop(stateOf(robot))) return "loop";
      if (this.wasBlocked && repeatsInTurn?.includes(robot.tileAt(robot.cell))) {
        robot.cell -= robot.offsets[robot.heading];
        robot.step();
        continue;
      }
      this.#move();
      if (this.isLost) return "lost";
      const isBack = (looksAt === "entry" && this.#seesLoop(this.entry)) ||
        (looksAt === "after" && this.#seesLoop(stateOf(robot)));
      onMove?.(this);
      if (robot.arrived) return "booth";
      if (isBack) return "loop";
    }
    return "hang";
  }

  #isFree(direction: number, isTurning: boolean): boolean {
    const { robot } = this;
    for (const { isFree } of this.#variations) {
      const opinion = isFree?.(
        robot.tileAt(robot.cell + robot.offsets[direction]),
        this,
        isTurning,
      );
      if (opinion !== undefined) return opinion;
    }
    return robot.isFree(direction);
  }

  /** Turns him to the first direction that the program takes for free, if there is one. */
  #turn(): boolean {
    let order: readonly number[] = this.robot.inverted ? REVERSED : NORMAL;
    for (const { priorities } of this.#variations) order = priorities?.(order, this) ?? order;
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
      this.isLost = isOnEdge(this.map, robot.positionOf(cell));
      if (tile === "X") robot.setTile(cell, " ");
    }
    this.moves.push(heading);
    if (tile === "X" && !this.#merged.keepsMemory) this.memory.clear();
    for (const { afterMove } of this.#variations) afterMove?.(tile, this);
  }

  #seesLoop(state: State): boolean {
    const { cap, isRepeat } = this.#merged;
    if (cap) this.peak = Math.max(this.peak, cap.count(this, state));
    for (const { looks, remembers } of this.#variations) {
      if (looks?.(this) === false) return false;
      state = remembers?.(state, this) ?? state;
    }
    const key = keyOf(state) + this.extra * 2 ** 24;
    if (isRepeat) return isRepeat(key, state, this);
    const seen = this.memory.size;
    return this.memory.set(key, 1).size === seen;
  }
}

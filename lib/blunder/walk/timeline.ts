// A walk that can be scrubbed. It keeps a snapshot every few thousand moves and the order in which
// the X broke, so any moment is a short walk away and memory follows the map.

import type { CityMap, Position, Tile } from "../map/map.ts";
import { LONGEST_RUN, Robot, type Snapshot } from "./robot.ts";
import { observe, type Pose, poseOf, type Step } from "./step.ts";
import { type Solved, Walk } from "./walk.ts";

/** What a `Timeline` is made from. It is plain data, so a worker can send it. */
export interface Recording extends Solved {
  /** The moves between two of `snapshots`, the first of which is the start. */
  readonly stride: number;
  readonly snapshots: readonly Snapshot[];
  readonly brokenCells: Int32Array;
}

/** One moment of a walk, and the moves around it. */
export interface Moment {
  /** The moves made. */
  readonly move: number;
  readonly pose: Pose;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

/** With more snapshots than this, every other one is dropped. */
const MOST_SNAPSHOTS = 1 << 15;
/** How far ahead a visit to a cell is looked for. */
const LONGEST_SEARCH = 5_000_000;

/** Walks a map to its end. `goOn` hears the moves made now and then, and may give up. */
export function recordWalk(
  map: CityMap,
  goOn: (moves: number) => boolean = () => true,
): Recording | undefined {
  const robot = new Robot(map);
  const walk = new Walk(robot);
  let snapshots = [robot.snapshot()];
  let stride = LONGEST_RUN;
  while (!walk.advance(stride)) {
    if (!goOn(walk.moves)) return undefined;
    if (snapshots.push(robot.snapshot()) <= MOST_SNAPSHOTS) continue;
    snapshots = snapshots.filter((_, i) => i % 2 === 0);
    stride *= 2;
  }
  const brokenCells = robot.brokenCells.slice(0, robot.broken);
  return { map, ending: walk.finish(), stride, snapshots, brokenCells };
}

/** Goes to any moment of a recorded walk, in either direction. */
export class Timeline {
  readonly recording: Recording;
  readonly #robot: Robot;

  constructor(recording: Recording) {
    this.recording = recording;
    this.#robot = new Robot(recording.map);
    this.#robot.brokenCells.set(recording.brokenCells);
  }

  #goTo(move: number): void {
    const { stride, snapshots } = this.recording;
    const index = Math.min(Math.floor(move / stride), snapshots.length - 1);
    this.#robot.restore(snapshots[index]);
    this.#robot.skip(move - index * stride);
  }

  /** Goes to the moment after `move` moves, and gives up to `reach` moves on each side of it. */
  seek(move: number, reach: number): Moment {
    const robot = this.#robot;
    const { map, ending } = this.recording;
    const from = Math.max(0, move - reach);
    const to = Math.min(ending.length, move + reach);
    this.#goTo(from);
    const past = [...observe(robot, { map, first: from + 1, last: move })];
    const now = robot.snapshot();
    const future = [...observe(robot, { map, first: move + 1, last: to })];
    robot.restore(now);
    return { move, pose: poseOf(robot), past, future };
  }

  /** A tile as it is at the moment last sought: a broken `X` is a blank. */
  tileAt(position: Position): Tile {
    return this.#robot.tileAt(this.#robot.cellAt(position));
  }

  /** The first moment after `move` at which he stands on a cell, or else the first of all. */
  nextVisit(position: Position, move: number): number | undefined {
    const robot = this.#robot;
    const cell = robot.cellAt(position);
    const now = robot.snapshot();
    const search = (from: number): number | undefined => {
      const end = Math.min(this.recording.ending.length, from + LONGEST_SEARCH);
      if (from > end) return undefined;
      this.#goTo(from);
      let at = from;
      while (robot.cell !== cell && at < end) {
        at += robot.run(Math.min(LONGEST_RUN, end - at), cell);
      }
      return robot.cell === cell ? at : undefined;
    };
    const visit = search(move + 1) ?? search(0);
    robot.restore(now);
    return visit;
  }
}

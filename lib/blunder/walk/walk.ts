// A loop is proved, never guessed: the same cell, heading, mode and priorities, with no X broken in
// between. Brent's method finds that repeat with one remembered state, so memory stays flat.

import type { CityMap } from "../map/map.ts";
import { LONGEST_RUN, Robot, type Snapshot } from "./robot.ts";

/** How a walk ends: on a booth, in a loop, or with obstacles on all four sides. */
export type Outcome = "booth" | "loop" | "stuck";

/** The proof of a loop: after `start` moves and `length` more, he is in the very same state. */
export interface Cycle {
  /** The moves that lead into the cycle. */
  readonly start: number;
  /** The moves of one round. */
  readonly length: number;
}

/** What a walk comes to. */
export interface Ending {
  /** How it ends. */
  readonly outcome: Outcome;
  /** Its moves: to the booth, to the dead end, or to the end of the loop's first round. */
  readonly length: number;
  /** The cycle, if the outcome is a loop. */
  readonly cycle?: Cycle;
}

/** A map, with what its walk comes to. */
export interface Solved {
  readonly map: CityMap;
  readonly ending: Ending;
}

/** Hears, every few thousand moves, how many he has made and how many `X` he has broken. */
export type OnWalk = (moves: number, broken: number) => void;

/** A moment of the walk, and the moves that led to it. */
interface Mark extends Snapshot {
  readonly moves: number;
  readonly cell: number;
}

/** The moves for which the first state is watched. */
const FIRST_WINDOW = 32;

/** Follows a robot until his fate is certain. */
export class Walk {
  /** The moves made. A loop takes a few rounds to prove. */
  moves = 0;
  outcome: Outcome | undefined;
  readonly #robot: Robot;
  readonly #onRun: ((count: number) => void) | undefined;
  /** The state to watch for. It is replaced after `#window` moves, which doubles each time. */
  #watched: Mark;
  #window = FIRST_WINDOW;
  /** A moment before the last `X` broke, or else the first: no cycle starts before it. */
  #beforeCycle: Mark;

  /** `onRun` hears how many moves each run of the robot made. */
  constructor(robot: Robot, onRun?: (count: number) => void) {
    this.#robot = robot;
    this.#onRun = onRun;
    this.#beforeCycle = this.#watched = this.#mark();
  }

  #mark(): Mark {
    const { state, broken, cell } = this.#robot;
    return { state, broken, cell, moves: this.moves };
  }

  /** Makes at most `limit` more moves, and returns the outcome if it is known by then. */
  advance(limit = Infinity): Outcome | undefined {
    const robot = this.#robot;
    const end = this.moves + limit;
    while (this.moves < end && !this.outcome) {
      const watched = this.#watched;
      const due = watched.moves + this.#window;
      const made = robot.run(Math.min(LONGEST_RUN, Math.min(end, due) - this.moves), watched.cell);
      this.moves += made;
      this.#onRun?.(made);
      const unbroken = robot.broken === watched.broken;
      if (made === 0) this.outcome = "stuck";
      else if (robot.arrived) this.outcome = "booth";
      else if (unbroken && robot.state === watched.state) this.outcome = "loop";
      else if (this.moves === due) {
        if (unbroken || this.#window < LONGEST_RUN) this.#window *= 2;
        if (!unbroken) this.#beforeCycle = watched;
        this.#watched = this.#mark();
      }
    }
    return this.outcome;
  }

  /** Walks on to the end, and sums the walk up. */
  finish(): Ending {
    const outcome = this.advance()!;
    if (outcome !== "loop") return { outcome, length: this.moves };
    const cycle = this.#firstCycle();
    return { outcome, length: cycle.start + cycle.length, cycle };
  }

  /** After the last `X`, two walkers one round apart first agree where the cycle starts. */
  #firstCycle(): Cycle {
    const robot = this.#robot;
    const next = (state: number): number => {
      robot.state = state;
      robot.step();
      return robot.state;
    };
    const length = this.moves - this.#watched.moves;
    let start = this.#beforeCycle.moves;
    for (robot.restore(this.#beforeCycle); robot.broken < this.#watched.broken; start++) {
      robot.step();
    }
    let behind = robot.state;
    let ahead = behind;
    for (let i = 0; i < length; i++) ahead = next(ahead);
    for (; behind !== ahead; start++) {
      behind = next(behind);
      ahead = next(ahead);
    }
    return { start, length };
  }
}

/** The ending of a map's walk, and a robot back on the start to walk it again. */
export function findEnding(map: CityMap, onWalk?: OnWalk): { robot: Robot; ending: Ending } {
  const robot = new Robot(map);
  const start = robot.snapshot();
  const walk: Walk = new Walk(robot, () => onWalk?.(walk.moves, robot.broken));
  const ending = walk.finish();
  robot.restore(start);
  return { robot, ending };
}

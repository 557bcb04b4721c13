// A loop is proved, never guessed: the same cell, heading, mode and priorities, with no X broken in
// between. Brent's method finds that repeat with one remembered state, so memory stays flat.

import { type Robot, STUCK } from "./robot.ts";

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

/** Moves a call of the inner loop. Short calls get it compiled early and keep its counts small. */
const BURST = 4096;

/** Follows a robot until his fate is certain. */
export class Walk {
  /** The moves made. A loop takes a few rounds to prove. */
  moves = 0;
  outcome: Outcome | undefined;
  readonly #robot: Robot;
  /** His state after the last `X` broke: no earlier one can come back. */
  #settled: number;
  #settledAt = 0;
  /** The state to watch for. It is replaced after `#patience` moves, which doubles each time. */
  #watched: number;
  #waited = 0;
  #patience = 1;

  constructor(robot: Robot) {
    this.#robot = robot;
    this.#settled = this.#watched = robot.state;
  }

  /** Makes at most `limit` more moves, and returns the outcome if it is known by then. */
  advance(limit = Infinity): Outcome | undefined {
    for (let left = limit; left > 0 && !this.outcome; left -= BURST) {
      this.outcome = this.#burst(Math.min(left, BURST));
    }
    return this.outcome;
  }

  #burst(limit: number): Outcome | undefined {
    const robot = this.#robot;
    let watched = this.#watched, waited = this.#waited, patience = this.#patience;
    let outcome: Outcome | undefined;
    let moves = 0;
    for (let broken = robot.broken; moves < limit && outcome === undefined;) {
      if (robot.step() === STUCK) {
        outcome = "stuck";
        break;
      }
      moves++;
      waited++;
      const { state } = robot;
      if (robot.broken !== broken) {
        broken = robot.broken;
        this.#settled = watched = state;
        this.#settledAt = this.moves + moves;
        waited = 0;
        patience = 1;
      } else if (robot.arrived) outcome = "booth";
      else if (state === watched) outcome = "loop";
      else if (waited === patience) {
        watched = state;
        waited = 0;
        patience *= 2;
      }
    }
    this.moves += moves;
    this.#watched = watched;
    this.#waited = waited;
    this.#patience = patience;
    return outcome;
  }

  /** Walks on to the end, and sums the walk up. */
  finish(): Ending {
    const outcome = this.advance()!;
    if (outcome !== "loop") return { outcome, length: this.moves };
    const cycle = this.#firstCycle();
    return { outcome, length: cycle.start + cycle.length, cycle };
  }

  /** Two walkers, one round apart, first agree where the cycle starts. */
  #firstCycle(): Cycle {
    const robot = this.#robot;
    const next = (state: number): number => {
      robot.state = state;
      robot.step();
      return robot.state;
    };
    const length = this.#waited;
    let start = this.#settledAt, behind = this.#settled, ahead = behind;
    for (let i = 0; i < length; i++) ahead = next(ahead);
    for (; behind !== ahead; start++) {
      behind = next(behind);
      ahead = next(ahead);
    }
    return { start, length };
  }
}

import { type CityMap, indexOf, type Position, type Tile } from "../map/map.ts";
import { type Direction, DIRECTIONS, type Robot } from "./robot.ts";

/** The robot between two moves. */
export interface Pose extends Position {
  /** Where he will go next, unless he is blocked. */
  readonly heading: Direction;
  /** Whether he is in breaker mode. */
  readonly breaker: boolean;
  /** Whether his priorities are reversed. */
  readonly inverted: boolean;
}

/** One move, with all that decided it. */
export interface Step {
  /** Which move it is, counted from 1. */
  readonly number: number;
  readonly before: Pose;
  /** The tile that he stood on. */
  readonly from: Tile;
  /** The obstacle that made him turn, if one did. */
  readonly blockedBy: Tile | undefined;
  readonly direction: Direction;
  /** The cell that he moved into, which a teleporter does not leave him on. */
  readonly into: Position;
  /** Its tile as the map draws it, so `X` even if that was broken earlier. */
  readonly entered: Tile;
  /** Whether this move broke an `X`. */
  readonly broke: boolean;
  readonly after: Pose;
}

export function poseOf(robot: Robot): Pose {
  const { row, column } = robot.positionOf(robot.cell);
  const { breaker, inverted } = robot;
  return { row, column, heading: DIRECTIONS[robot.heading], breaker, inverted };
}

/** Observes a robot's moves, from the `first` to the `last`, which the walk must reach. */
export function* observe(
  robot: Robot,
  { map, first = 1, last }: { map: CityMap; first?: number; last: number },
): Generator<Step> {
  let before = poseOf(robot);
  for (let number = first; number <= last; number++) {
    const { cell, heading, broken } = robot;
    const from = robot.tileAt(cell);
    const direction = robot.step();
    const into = robot.positionOf(cell + robot.offsets[direction]);
    const after = poseOf(robot);
    yield {
      number,
      before,
      from,
      blockedBy: direction === heading ? undefined : robot.tileAt(cell + robot.offsets[heading]),
      direction: DIRECTIONS[direction],
      into,
      entered: map.tiles[indexOf(map, into)] as Tile,
      broke: robot.broken > broken,
      after,
    };
    before = after;
  }
}

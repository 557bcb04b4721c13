// Where the program's own robot went. A program that says LOOP, or hangs, shows none of its moves,
// but once its mistake is named they can be simulated.

import { linesOf } from "../../explain/compare.ts";
import { contains } from "../../map/map.ts";
import type { Variation } from "../../mistakes/mistake.ts";
import { Simulation, type Stride } from "../../mistakes/simulate.ts";
import { asDirection } from "../../walk/answer.ts";
import { DIRECTIONS, Robot } from "../../walk/robot.ts";
import type { Trial } from "../trial.ts";

const MOST_STRIDES = 2000;

/** The printed moves, followed over the map with its teleporters, whatever is in their way. */
function followOutput({ solved: { map }, run }: Trial): Stride[] {
  const robot = new Robot(map);
  const strides: Stride[] = [];
  for (const line of linesOf(run.output).take(MOST_STRIDES)) {
    const direction = asDirection(line);
    if (!direction) continue;
    robot.heading = DIRECTIONS.indexOf(direction);
    const next = robot.cell + robot.offsets[robot.heading];
    const stride = { from: robot.positionOf(robot.cell), to: robot.positionOf(next) };
    if (!contains(map, stride.to)) break;
    strides.push(stride);
    if (robot.tileAt(next) === "T") robot.step();
    else robot.cell = next;
  }
  return strides;
}

/** The first moves of the program's robot in a trial. */
export function programWalk(trial: Trial, variation: Variation | undefined): Stride[] {
  if (!variation) return followOutput(trial);
  const strides: Stride[] = [];
  new Simulation(trial.solved, variation, ({ stride }) => strides.push(stride));
  return strides.slice(0, MOST_STRIDES);
}

// A program that says LOOP shows none of its moves, so the cause must be looked for in the true
// walk: a return to a cell that a wrong loop test takes for a repeat.

import { formatCount, listOf } from "../../text.ts";
import { describePosition } from "./explain.ts";
import { indexOf } from "../map/map.ts";
import { Robot } from "../walk/robot.ts";
import { observe, type Pose, poseOf } from "../walk/step.ts";
import type { Solved } from "../walk/walk.ts";

/** How far a walk is searched for a visit that looks like a loop. */
const SEARCHED_MOVES = 50_000;

/** A cell entered after `move` moves, with `broken` X gone by then. */
interface Visit {
  readonly move: number;
  readonly pose: Pose;
  readonly broken: number;
}

/** With more visits to one cell than this, a count of visits is a likely cause. */
const FEW_VISITS = 4;

function changesBetween(first: Visit, second: Visit): string[] {
  return [
    first.pose.heading !== second.pose.heading && "his heading differs",
    first.pose.breaker !== second.pose.breaker && "breaker mode differs",
    first.pose.inverted !== second.pose.inverted && "the priorities differ",
    first.broken !== second.broken && "an X has been broken since",
  ].filter((change) => change !== false);
}

/** The earliest return to a cell in each way that differs in one respect, or else the first. */
function nearRepeats({ map, ending }: Solved): { pairs: [Visit, Visit][]; mostVisits: number } {
  const robot = new Robot(map);
  const start: Visit = { move: 0, pose: poseOf(robot), broken: 0 };
  // For each cell, its latest visit in each heading, mode and priority.
  const seen = new Map([[indexOf(map, start.pose), new Map([[robot.state, start]])]]);
  const counts = new Map([[indexOf(map, start.pose), 1]]);
  const single = new Map<string, [Visit, Visit]>();
  let first: [Visit, Visit] | undefined;
  let mostVisits = 1;

  for (const step of observe(robot, { map, last: Math.min(ending.length, SEARCHED_MOVES) })) {
    const visit = { move: step.number, pose: step.after, broken: robot.broken };
    const cell = indexOf(map, visit.pose);
    const visits = seen.get(cell) ?? new Map<number, Visit>();
    for (const earlier of visits.values()) {
      const [change, ...more] = changesBetween(earlier, visit);
      first ??= [earlier, visit];
      if (more.length === 0 && !single.has(change)) single.set(change, [earlier, visit]);
    }
    seen.set(cell, visits.set(robot.state, visit));
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
    mostVisits = Math.max(mostVisits, counts.get(cell)!);
  }
  return { pairs: single.size > 0 || !first ? [...single.values()] : [first], mostVisits };
}

function describePair([first, second]: readonly [Visit, Visit]): string {
  return `After move ${formatCount(second.move)} he is back on ${describePosition(second.pose)}, ` +
    `but ${listOf(changesBetween(first, second), "and")}.`;
}

/** Why he is not in a loop after `moves` moves, where a program takes him to be. */
export function describeReturn({ map }: Solved, moves: number): string {
  const robot = new Robot(map);
  const visits: Visit[] = [{ move: 0, pose: poseOf(robot), broken: 0 }];
  for (const { number, after } of observe(robot, { map, last: moves })) {
    visits.push({ move: number, pose: after, broken: robot.broken });
  }
  const last = visits.pop()!;
  const [likest] = visits.filter(({ pose }) => indexOf(map, pose) === indexOf(map, last.pose))
    .sort((one, other) => changesBetween(one, last).length - changesBetween(other, last).length);
  const reason = likest
    ? describePair([likest, last])
    : `After move ${formatCount(moves)} he is on ${
      describePosition(last.pose)
    } for the first time.`;
  return `${reason} Your program takes that for a loop.`;
}

/** Why a walk to the booth is no loop, and the moment that looks most like one. */
export function refuteLoop(solved: Solved): { move: number; rule: string } {
  const { pairs, mostVisits } = nearRepeats(solved);
  const sentences = [
    "A loop is the same cell, heading, breaker mode and priorities, with no X broken in between.",
    ...pairs.map(describePair),
  ];
  if (pairs.length === 0) {
    sentences.push(
      "Here he never enters a cell twice, so the program's robot may have made a wrong move and " +
        "then looped, or found no way on.",
    );
  }
  if (mostVisits > FEW_VISITS) {
    const times = `${formatCount(mostVisits)} times${
      solved.ending.length > SEARCHED_MOVES ? " or more" : ""
    }`;
    sentences.push(`No count of steps or visits proves a loop: he passes one cell ${times}.`);
  }
  return {
    move: pairs.at(-1)?.[1].move ?? 0,
    rule: sentences.join(" "),
  };
}

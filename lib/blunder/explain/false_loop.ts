// A program that says LOOP shows none of its moves, so the cause must be looked for in the true
// walk: a return to a cell that a wrong loop test takes for a repeat, or a turn that it misses.

import { formatCount, listOf } from "../../text.ts";
import { describePosition, prioritiesOf } from "./explain.ts";
import { indexOf } from "../map/map.ts";
import { Robot } from "../walk/robot.ts";
import { replayTo, ruleFor } from "./rule.ts";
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

const TILE_RULES = {
  B: "every entry into B switches breaker mode, and the beer stays",
  X: "in breaker mode an X is free, also in a turn, and is then gone for good",
  I: "every entry into any I reverses the priorities at once",
  T: "a T keeps his heading, mode and priorities",
  "@": "@ is a blank",
};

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
  let first: [Visit, Visit] | undefined, mostVisits = 1;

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

/** The rules that this walk depends on: broken, they might send a program's robot into a true loop. */
function rulesInPlay(solved: Solved): string[] {
  const { map, ending } = solved;
  const steps = [
    ...observe(new Robot(map), { map, last: Math.min(ending.length, SEARCHED_MOVES) }),
  ];
  const entered = new Set<string>(steps.map((step) => step.entered));
  const rules = Object.entries(TILE_RULES).flatMap(([tile, rule]) =>
    entered.has(tile) ? [rule] : []
  );
  const sentences = rules.length > 0 ? [`Check too that ${rules.join("; that ")}.`] : [];
  const fourth = steps.find((step) =>
    step.blockedBy && step.direction === prioritiesOf(step.before)[3]
  );
  if (!fourth) return sentences;
  const rule = ruleFor(fourth, replayTo(solved, fourth.number));
  return [...sentences, `Move ${formatCount(fourth.number)} needs the fourth priority. ${rule}`];
}

/** Why a walk to the booth is no loop, and the moment that looks most like one. */
export function refuteLoop(solved: Solved): { move: number; rule: string } {
  const { pairs, mostVisits } = nearRepeats(solved);
  const sentences = [
    "A loop is the same cell, heading, breaker mode and priorities, with no X broken in between.",
    ...pairs.map(([first, second]) =>
      `After move ${formatCount(second.move)} he is back on ${describePosition(second.pose)}, ` +
      `but ${listOf(changesBetween(first, second), "and")}.`
    ),
  ];
  if (pairs.length === 0) sentences.push("Here he never enters a cell twice.");
  if (mostVisits > FEW_VISITS) {
    const times = `${formatCount(mostVisits)} times${
      solved.ending.length > SEARCHED_MOVES ? " or more" : ""
    }`;
    sentences.push(`No count of steps or visits proves a loop: he passes one cell ${times}.`);
  }
  return {
    move: pairs.at(-1)?.[1].move ?? 0,
    rule: [...sentences, ...rulesInPlay(solved)].join(" "),
  };
}

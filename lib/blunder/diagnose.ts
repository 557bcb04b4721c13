// Says where an output first goes wrong, and which rule it breaks there.

import { formatCount, listOf, plural, quote } from "../text.ts";
import { LOOP } from "./answer.ts";
import { type Difference, firstDifference, linesOf } from "./compare.ts";
import { describeEnding, describePosition } from "./explain.ts";
import { indexOf } from "./map.ts";
import { type Direction, DIRECTIONS, Robot } from "./robot.ts";
import { type History, ruleFor, teleportNote } from "./rule.ts";
import { observe, type Pose, poseOf, type Step } from "./step.ts";
import type { Solved } from "./walk.ts";

/** A difference, explained. */
interface Account {
  /** The moves to make to see the spot: those before the wrong one, or up to a repeat. */
  readonly move: number;
  /** The difference, in a sentence. */
  readonly finding: string;
  /** The rule that decides it. */
  readonly rule: string;
  /** Where the program's robot goes instead, if it is a move that differs. */
  readonly stray?: Direction;
}

/** What is wrong with an output. */
export type Diagnosis = Difference & Account;

/** How far a walk is searched for a visit that looks like a loop. */
const SEARCHED_MOVES = 50_000;

/** A cell entered after `move` moves, with `broken` X gone by then. */
interface Visit {
  readonly move: number;
  readonly pose: Pose;
  readonly broken: number;
}

function asDirection(line: string | undefined): Direction | undefined {
  return DIRECTIONS.find((name) => name === line);
}

/** The move with this number, if the walk has one, and what came before it. */
function replayTo({ map, ending }: Solved, number: number): History & { step?: Step } {
  const latest: Record<string, number> = {};
  let previous: Step | undefined;
  for (const step of observe(new Robot(map), { map, last: Math.min(number, ending.length) })) {
    if (step.number === number) return { step, previous, latest };
    latest[step.entered] = step.number;
    previous = step;
  }
  return { previous, latest };
}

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

/** Rules that, if broken, send a program's robot astray and perhaps into a true loop. */
function rulesInPlay(solved: Solved): string[] {
  const { latest } = replayTo(solved, Math.min(solved.ending.length, SEARCHED_MOVES));
  const rules = {
    B: "every entry into B switches breaker mode, and the beer stays",
    X: "a broken X is gone for good",
    I: "every entry into any I reverses the priorities at once",
    T: "a T keeps heading, mode and priorities",
    "@": "@ is a blank",
  };
  return Object.entries(rules).filter(([tile]) => tile in latest).map(([, rule]) => rule);
}

function falseLoop(solved: Solved): Account {
  const { pairs, mostVisits } = nearRepeats(solved);
  const { length } = solved.ending;
  const sentences = pairs.map(([first, second]) =>
    `After move ${formatCount(second.move)} he is back on ${describePosition(second.pose)}, but ` +
    `${listOf(changesBetween(first, second), "and")}.`
  );
  if (mostVisits > 4) {
    sentences.push(
      `No count of steps or visits proves one: here he passes a cell ${formatCount(mostVisits)} ` +
        `times${length > SEARCHED_MOVES ? " or more" : ""}.`,
    );
  }
  const rules = [
    "when blocked he tries all four priorities, from the first",
    ...rulesInPlay(solved),
  ];
  return {
    move: pairs.at(-1)?.[1].move ?? 0,
    finding: `The output is ${LOOP}, but he reaches the booth after ${plural(length, "move")}.`,
    rule: [
      "A loop is the same cell, heading, breaker mode and priorities, with no X broken in between.",
      ...pairs.length > 0 ? sentences : ["Here he never enters a cell twice."],
      `If the loop test is right, the walk went astray: ${rules.join("; ")}.`,
    ].join(" "),
  };
}

/** How the walk ends, with the proof of a loop. */
export function endingOf(solved: Solved): string {
  const robot = new Robot(solved.map);
  robot.skip(solved.ending.length);
  return describeEnding(solved.ending, poseOf(robot));
}

function missedLoop(solved: Solved, output: string): Account {
  const { outcome, length, cycle } = solved.ending;
  const lines = output.trimEnd().endsWith(LOOP) ? output.trimEnd().slice(0, -LOOP.length) : output;
  const alone = `${LOOP} is then the whole answer, so print no move until he has arrived.`;
  // A program that prints moves shows where its own robot left the true walk.
  const given = linesOf(lines);
  for (const step of observe(new Robot(solved.map), { map: solved.map, last: length })) {
    const actual = given.next().value;
    if (actual === step.direction) continue;
    const stray = asDirection(actual);
    if (!stray) break;
    return {
      stray,
      move: step.number - 1,
      finding: `The answer is ${LOOP}, but the output has moves, and its move ` +
        `${formatCount(step.number)} is ${actual} where he goes ${step.direction}.`,
      rule: ruleFor(step, replayTo(solved, step.number)),
    };
  }
  const first = linesOf(output).next().value;
  const has = first === undefined ? "is empty" : `starts with ${quote(first)}`;
  return {
    move: outcome === "loop" ? cycle!.start : length,
    finding: `The answer is the single line ${LOOP}, but the output ${
      first === LOOP ? "goes on" : has
    }.`,
    rule: `${endingOf(solved)} ${alone}`,
  };
}

function wrongMove(
  solved: Solved,
  { line, expected, actual }: Difference,
): Account {
  const { step, ...history } = replayTo(solved, line);
  const move = line - 1;
  const stray = asDirection(actual), isMove = stray !== undefined || actual === LOOP;
  const shown = isMove ? actual : quote(actual ?? "");
  if (!step) {
    return {
      move,
      finding: `The answer ends after move ${
        formatCount(move)
      }, but the output goes on with ${shown}.`,
      rule: `${teleportNote(history)}He stops as soon as he enters the booth, on ` +
        `${describePosition(history.previous!.after)}.`,
    };
  }
  const has = actual !== undefined ? `has ${shown}` : line === 1 ? "is empty" : "ends there";
  return {
    move,
    stray,
    finding: `Move ${formatCount(line)} is ${expected}, but the output ${has}.`,
    rule: actual === undefined || isMove ? ruleFor(step, history) : "Each line is exactly " +
      `${listOf(DIRECTIONS, "or")}; anything else, such as debugging, belongs on standard error.`,
  };
}

/** The last move and its rule. A shrunk walk to the booth ends soon after the move that matters. */
export function lastMoveOf(solved: Solved): string {
  const { step, ...history } = replayTo(solved, solved.ending.length);
  return `The last move is ${step!.direction}. ${ruleFor(step!, history)}`;
}

/** What is wrong with a program's output for a map, or nothing if it is right. */
export function diagnose(solved: Solved, output: string): Diagnosis | undefined {
  const difference = firstDifference(solved, output);
  if (!difference) return undefined;
  if (solved.ending.outcome !== "booth") return { ...difference, ...missedLoop(solved, output) };
  const saysLoop = difference.line === 1 && difference.actual === LOOP;
  return { ...difference, ...saysLoop ? falseLoop(solved) : wrongMove(solved, difference) };
}

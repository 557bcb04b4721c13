// Says where an output first goes wrong, and which rule it breaks there.

import { formatCount, listOf, plural, quote } from "../../text.ts";
import { asDirection, isAnswerLine, LOOP } from "../walk/answer.ts";
import { type Difference, firstDifference, linesOf } from "./compare.ts";
import { describeEnding, describePosition } from "./explain.ts";
import { refuteLoop } from "./false_loop.ts";
import { type Direction, DIRECTIONS, Robot } from "../walk/robot.ts";
import { replayTo, ruleFor, teleportNote } from "./rule.ts";
import { observe, poseOf } from "../walk/step.ts";
import type { Solved } from "../walk/walk.ts";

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

/** How far beyond a loop's first round an output's moves are followed. */
const FOLLOWED_MOVES = 100;

function falseLoop(solved: Solved): Account {
  const moves = plural(solved.ending.length, "move");
  return {
    finding: `The output is ${LOOP}, but he reaches the booth after ${moves}.`,
    ...refuteLoop(solved),
  };
}

/** How the walk ends, with the proof of a loop. */
export function endingOf(solved: Solved): string {
  const robot = new Robot(solved.map);
  robot.skip(solved.ending.length);
  return describeEnding(solved.ending, poseOf(robot));
}

/** Where the moves that a program printed on a map that loops leave the true walk, if they do. */
function strayedInLoop(solved: Solved, lines: readonly string[]): Account | undefined {
  const { map, ending } = solved;
  const last = Math.min(lines.length, ending.cycle ? Infinity : ending.length);
  for (const step of observe(new Robot(map), { map, last })) {
    const actual = lines[step.number - 1];
    if (actual === step.direction) continue;
    const stray = asDirection(actual);
    return stray && {
      stray,
      move: Math.min(step.number - 1, ending.length),
      finding: `The answer is ${LOOP}, but the output has moves, and its move ` +
        `${formatCount(step.number)} is ${actual} where he goes ${step.direction}.`,
      rule: ruleFor(step, replayTo(solved, step.number)),
    };
  }
}

/** For an output whose moves are his own, but that ends as if he had reached the booth. */
function falseArrival(solved: Solved, moves: number): Account {
  const history = replayTo(solved, moves + 1);
  return {
    move: Math.min(moves, solved.ending.length),
    finding: `The answer is ${LOOP}, but the output ends after ${plural(moves, "move")}, as if ` +
      "he had reached the booth.",
    rule: `${teleportNote(history)}He is then on ${describePosition(history.previous!.after)}. ` +
      endingOf(solved),
  };
}

function missedLoop(solved: Solved, output: string): Account {
  const { length, cycle } = solved.ending;
  const lines = linesOf(output).take(length + FOLLOWED_MOVES).toArray();
  const strayed = strayedInLoop(solved, lines);
  if (strayed) return strayed;
  const [first] = lines;
  const endsSoon = first !== undefined && lines.length < length + FOLLOWED_MOVES;
  if (cycle && endsSoon && lines.every(asDirection)) return falseArrival(solved, lines.length);
  let has = first === undefined ? "is empty" : `starts with ${quote(first)}`;
  if (first === LOOP) has = "goes on";
  return {
    move: cycle?.start ?? length,
    finding: `The answer is the single line ${LOOP}, but the output ${has}.`,
    rule: `${endingOf(solved)} ${LOOP} is then the whole answer, so print no move until he has ` +
      "arrived.",
  };
}

function wrongMove(solved: Solved, { line, expected, actual }: Difference): Account {
  const { step, ...history } = replayTo(solved, line);
  const move = line - 1;
  const stray = asDirection(actual);
  const isMove = isAnswerLine(actual);
  const shown = isMove ? actual : quote(actual ?? "");
  if (!step) {
    return {
      move,
      finding: `The answer ends after move ${formatCount(move)}, ` +
        `but the output goes on with ${shown}.`,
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

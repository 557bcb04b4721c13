import { LOOP } from "../walk/answer.ts";
import type { CityMap } from "../map/map.ts";
import { DIRECTIONS, LONGEST_RUN, Robot } from "../walk/robot.ts";
import type { Solved } from "../walk/walk.ts";

/** The first line on which a program's output and the right answer disagree. */
export interface Difference {
  /** The line, counted from 1. When the booth is reached it is also the move's number. */
  readonly line: number;
  /** What it should be, or nothing if the answer has ended. */
  readonly expected: string | undefined;
  /** What it is, or nothing if the output has ended. */
  readonly actual: string | undefined;
}

/** An output's lines, without what does not matter: CR, trailing spaces, blank lines at the end. */
export function* linesOf(output: string): Generator<string, undefined> {
  const text = output.trimEnd();
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    yield text.slice(start, end).trimEnd();
  }
}

/** The right answer's lines. */
function* answerLines(map: CityMap, arrives: boolean): Generator<string, undefined> {
  if (!arrives) yield LOOP;
  const robot = new Robot(map);
  while (arrives && !robot.arrived) {
    const count = robot.run(LONGEST_RUN);
    for (let i = 0; i < count; i++) yield DIRECTIONS[robot.moves[i]];
  }
}

/** Compares an output with the answer to a map whose ending is known. */
export function firstDifference({ map, ending }: Solved, output: string): Difference | undefined {
  const wanted = answerLines(map, ending.outcome === "booth"), given = linesOf(output);
  for (let line = 1;; line++) {
    const expected = wanted.next().value;
    const actual = given.next().value;
    if (expected !== actual) return { line, expected, actual };
    if (expected === undefined) return undefined;
  }
}

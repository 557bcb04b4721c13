import { LOOP } from "../../blunder/walk/answer.ts";
import { describeEnding, reasonFor } from "../../blunder/explain/explain.ts";
import type { CityMap } from "../../blunder/map/map.ts";
import { LONGEST_RUN } from "../../blunder/walk/robot.ts";
import { observe, poseOf } from "../../blunder/walk/step.ts";
import { findEnding } from "../../blunder/walk/walk.ts";
import { printLines } from "../terminal/output.ts";
import { pageWidth, paint } from "../terminal/style.ts";
import { wrap } from "../terminal/wrap.ts";
import type { WalkProgress } from "./walk_progress.ts";

function* explanation(map: CityMap, progress: WalkProgress | undefined): Generator<string> {
  const { robot, ending } = findEnding(map, progress?.onWalk);
  progress?.makeRoom();
  const width = Math.max("move".length, String(ending.length).length);
  // Spelling a number is the slow part of a line, and rows and columns come back again and again.
  const cells = Array.from(
    { length: Math.max(map.rows, map.columns) },
    (_, number) => String(number).padStart(6),
  );
  if (ending.length > 0) yield paint("dim", `${"move".padStart(width)}   row column  goes   why`);
  for (const step of observe(robot, { map, last: ending.length })) {
    const { number, before: { row, column }, direction } = step;
    if (number - 1 === ending.cycle?.start) yield paint("yellow", "The cycle starts here:");
    if (number % LONGEST_RUN === 0) progress?.onWrite(number / ending.length);
    const where = `${String(number).padStart(width)}${cells[row]} ${cells[column]}`;
    yield `${where}  ${direction.padEnd(5)}  ${reasonFor(step)}`;
  }
  const answer = ending.outcome === "booth" ? "" : ` The answer is ${LOOP}.`;
  const end = describeEnding(ending, poseOf(robot)) + answer;
  yield paint("bold", Deno.stdout.isTerminal() ? wrap(end, { width: pageWidth() }) : end);
}

/** `--explain`: a line for each move, with the cell that it starts from, and then the ending. */
export function printExplanation(map: CityMap, progress?: WalkProgress): void {
  printLines(explanation(map, progress));
}

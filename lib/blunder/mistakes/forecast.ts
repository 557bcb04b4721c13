// Holds what a simulated program does against what the real one did, or another would do.

import { firstDifference, linesOf } from "../explain/compare.ts";
import type { Run, Trial } from "../judge/trial.ts";
import { LOOP } from "../walk/answer.ts";
import type { Solved } from "../walk/walk.ts";
import { overflowsStack } from "./catalogue/caps.ts";
import type { Variation } from "./mistake.ts";
import { type End, Simulation } from "./simulate.ts";

/** What a program is expected to do on a map. */
export type Forecast = Pick<Simulation, "end" | "lines">;

/** How a trial compares with a simulation that no cap stopped. */
export interface Comparison {
  readonly end: End;
  readonly agrees: boolean;
  /** Whether the program did what it would on reaching the cap. */
  readonly gaveUp: boolean;
  /** The highest count of the cap. */
  readonly peak: number;
}

const OUT_OF_MEMORY =
  /memory|alloc|heap|array length|invalid (string|size)|used more than|SIGKILL/i;

/** Each run's lines, since it is compared with hundreds of simulations. */
const printedLines = new WeakMap<Run, readonly string[]>();

function linesPrinted(run: Run): readonly string[] {
  if (!printedLines.has(run)) printedLines.set(run, linesOf(run.output).toArray());
  return printedLines.get(run)!;
}

function areEqual(one: readonly string[], other: readonly string[]): boolean {
  return one.length === other.length && one.every((line, i) => line === other[i]);
}

function isRight(solved: Solved, lines: readonly string[]): boolean {
  return !firstDifference(solved, lines.join("\n"));
}

/** Whether a run never came to an end of its own, but ran out of time, output, memory or stack. */
function isEndless(run: Run): boolean {
  if (run.end !== "crash") return run.end !== "exit";
  return OUT_OF_MEMORY.test(run.errors + run.status) || overflowsStack(run);
}

export function compare({ solved, run, verdict }: Trial, variation: Variation): Comparison {
  const simulation = new Simulation(solved, variation);
  const { end, peak } = simulation;
  const { cap, answerIn = (lines) => lines } = variation;
  const answer = run.end === "exit" ? answerIn(linesPrinted(run)) : undefined;
  const saidLoop = answer !== undefined && areEqual(answer, [LOOP]);
  const isWrong = (): boolean => verdict !== "pass" && !(answer && isRight(solved, answer));

  let agrees = true;
  if (end === "hang") agrees = isEndless(run);
  // A robot that goes astray may well be reported as a loop, which is right on a map that loops.
  else if (end === "some-failure") agrees = saidLoop || isWrong();
  else if (end !== "anything") agrees = answer !== undefined && areEqual(answer, simulation.lines);
  const gaveUp = cap?.fails ? !agrees && cap.fails(run) : cap !== undefined && saidLoop;
  return { end, agrees, gaveUp, peak };
}

/** Whether no program could meet both forecasts for a map. */
export function contradict(one: Forecast, other: Forecast, solved: Solved): boolean {
  if (one.end === "anything" || other.end === "anything") return false;
  if (one.end !== "some-failure" && other.end !== "some-failure") {
    return !areEqual(one.lines, other.lines);
  }
  const known = one.end === "some-failure" ? other : one;
  return known.end === "booth" && isRight(solved, known.lines);
}

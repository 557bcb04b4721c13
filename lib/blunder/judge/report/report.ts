// A judgement as plain data with all of its wording, which the command line and the viewer only
// lay out.

import { formatCount, plural } from "../../../text.ts";
import type { CityMap } from "../../map/map.ts";
import type { NamedMistake } from "../../mistakes/mistake.ts";
import type { Stride } from "../../mistakes/simulate.ts";
import { answerText } from "../../walk/answer.ts";
import type { Direction } from "../../walk/robot.ts";
import type { Check } from "./checklist.ts";
import { describeFailure } from "./describe.ts";
import type { Failure, Judgement } from "../judge.ts";
import { programWalk } from "./program_walk.ts";
import type { Verdict } from "../trial.ts";

/** The map that shows a failure. */
export interface Example {
  readonly map: CityMap;
  readonly expected: string;
  /** The program's output. Of an endless one, only the start. */
  readonly actual: string;
  /** The first line on which they differ, for a wrong answer. */
  readonly line?: number;
  /** The moves to make to see the spot. */
  readonly move?: number;
  /** Where the program's robot goes from there, if it is a move that differs. */
  readonly stray?: Direction;
  /** The end of the program's standard error, for a crash or a timeout. */
  readonly errors: string;
  /** The first moves of the program's robot, as far as they are known. */
  readonly walk: readonly Stride[];
}

export interface Report {
  readonly verdict: Verdict;
  /** "Passed all 150 cases", or "Wrong answer on case 30 of 150". */
  readonly title: string;
  readonly mistake?: NamedMistake;
  /** What happened on the example, or a warning after a pass. */
  readonly sentences: readonly string[];
  /** Empty after a pass. */
  readonly checklist: readonly Check[];
  readonly example?: Example;
}

const VERDICT_WORDS = {
  pass: "Passed",
  "wrong-answer": "Wrong answer",
  timeout: "Timeout",
  crash: "Crash",
};
/** How much of an endless output is kept beyond the length of the answer. */
const FLOOD_SAMPLE = 2000;
// deno-lint-ignore no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]*[mK]/g;

function reportOnFailure(failure: Failure): Omit<Report, "title"> {
  const { shown, mistake, variation, checklist } = failure;
  const { solved: { map }, run, verdict } = shown;
  const { sentences, ...spot } = describeFailure(failure);
  const expected = answerText(map);
  const example = {
    map,
    expected,
    actual: run.end === "exit" ? run.output : run.output.slice(0, expected.length + FLOOD_SAMPLE),
    ...spot,
    errors: verdict === "wrong-answer" ? "" : run.errors.replace(COLOUR_CODE, ""),
    walk: programWalk(shown, variation),
  };
  return { verdict, mistake, sentences, checklist, example };
}

/** Words a judgement. Its title counts in `noun`s. */
export function reportOn({ cases, planned, failure, warning }: Judgement, noun = "case"): Report {
  if (!failure) {
    const title = `${VERDICT_WORDS.pass} all ${plural(cases, noun)}`;
    return { verdict: "pass", title, sentences: warning ? [warning] : [], checklist: [] };
  }
  const report = reportOnFailure(failure);
  const place = `${noun} ${formatCount(cases)} of ${formatCount(planned)}`;
  return { ...report, title: `${VERDICT_WORDS[report.verdict]} on ${place}` };
}

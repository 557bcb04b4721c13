// For a language that the page cannot run: a few maps to paste into CodinGame as custom tests, and
// the judge's report from the outputs that are pasted back.

import { bordered } from "../map/edit.ts";
import { formatGrid } from "../map/format_map.ts";
import { Evidence } from "../mistakes/evidence.ts";
import { findingOf } from "../mistakes/identify.ts";
import { clearest } from "../mistakes/smallest.ts";
import { answerText } from "../walk/answer.ts";
import type { Solved } from "../walk/walk.ts";
import { CUSTOM_MAPS } from "./cases/custom_maps.ts";
import { solveIfLegal } from "./cases/legal.ts";
import { checklistOf } from "./checklist.ts";
import { type Report, reportOn } from "./report.ts";
import { type Run, trialOf } from "./trial.ts";

/** A map and its answer, as CodinGame's form for a custom test takes them. */
export interface CustomTest {
  readonly input: string;
  readonly expected: string;
}

/** What a console puts above a program's output. */
const HEADING = /^\s*(standard output( stream)?\s*:?)?\s*/i;
const TIMED_OUT = /\btimed? ?out\b/i;
const CRASHED = /Traceback|Exception|Error\b|panicked|Segmentation fault/;

function solvedMaps(): Solved[] {
  return CUSTOM_MAPS.map((rows) => solveIfLegal(bordered(rows))!);
}

/** The maps, which together expose most of the catalogue's mistakes. */
export function customTests(): CustomTest[] {
  return solvedMaps().map(({ map }) => ({ input: formatGrid(map), expected: answerText(map) }));
}

/** The run that a pasted text tells of. A program with no answer leaves an error's message. */
function runOf(pasted: string): Run {
  const run = { output: "", errors: "", errorLength: 0, status: "ended with an error", seconds: 0 };
  if (TIMED_OUT.test(pasted)) return { ...run, end: "timeout" };
  if (CRASHED.test(pasted)) return { ...run, end: "crash", errors: pasted };
  return { ...run, end: "exit", output: pasted.replace(HEADING, "") };
}

/** The report on the outputs for `customTests`, in their order. An empty one is not pasted yet. */
export function reportOnCustomTests(outputs: readonly string[]): Report {
  const maps = solvedMaps();
  const trials = maps.flatMap((solved, i) =>
    outputs[i]?.trim() ? [trialOf(solved, { run: runOf(outputs[i]) })] : []
  );
  const found = trials.find(({ verdict }) => verdict !== "pass");
  const planned = maps.length;
  if (!found) {
    const left = planned - trials.length;
    const report = reportOn({ cases: planned, planned }, "test");
    return left === 0
      ? report
      : { ...report, title: `Passed ${trials.length} of ${planned} tests so far` };
  }
  const fits = new Evidence(trials).bestFits();
  const [{ hypothesis, unexplained }] = fits;
  const isComplete = trials.length === planned && unexplained.length === 0;
  const findings = hypothesis.suspects
    .filter(({ mistake }) =>
      isComplete &&
      fits.every((fit) => fit.hypothesis.suspects.some((each) => each.mistake.id === mistake.id))
    )
    .map((suspect) => findingOf(hypothesis, suspect));
  const [finding] = findings;
  const shown = finding ? clearest(finding.support) : found;
  const failure = {
    name: "a custom test",
    found: shown,
    shown,
    mistake: finding?.named,
    variation: finding && hypothesis.variation,
    checklist: checklistOf(trials, findings),
  };
  return reportOn({ cases: maps.indexOf(shown.solved) + 1, planned, failure }, "test");
}

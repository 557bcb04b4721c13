// For a language that the page cannot run: a few maps to paste into CodinGame as custom tests, and
// the judge's report from the outputs that are pasted back.

import { formatGrid } from "../map/format_map.ts";
import { CATALOGUE } from "../mistakes/catalogue/catalogue.ts";
import { Evidence } from "../mistakes/evidence.ts";
import { findingOf, type Findings } from "../mistakes/identify.ts";
import { clearest } from "../mistakes/smallest.ts";
import { answerText } from "../walk/answer.ts";
import type { Solved } from "../walk/walk.ts";
import { customMaps } from "./cases/custom_maps.ts";
import { solveIfLegal } from "./cases/legal.ts";
import { checklistOf } from "./report/checklist.ts";
import { type Report, reportOn } from "./report/report.ts";
import { type Run, type Trial, trialOf } from "./trial.ts";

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
  return customMaps().map((map) => solveIfLegal(map)!);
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

/**
 * The mistakes that every best hypothesis has. No more maps can be tried, so a mistake must explain
 * all the outputs by itself, or else have foretold the very moves of one.
 */
function agreedFindings(trials: readonly Trial[]): Findings {
  const all = new Evidence(trials, CATALOGUE.filter(({ needsProbes }) => !needsProbes)).bestFits();
  const [{ hypothesis, unexplained, vagueness }] = all;
  const fits = all.filter((fit) => fit.vagueness === vagueness);
  const isInEvery = (id: string): boolean =>
    fits.every((fit) => fit.hypothesis.suspects.some(({ mistake }) => mistake.id === id));
  const walked = trials.filter((trial) => hypothesis.foretellsMoves(trial));
  const findings = hypothesis.suspects.map((suspect) => findingOf(hypothesis, suspect))
    .filter(({ named, support }) => {
      const isAlone = hypothesis.suspects.length === 1 && unexplained.length === 0 &&
        walked.length > 0;
      return isInEvery(named.id) && (isAlone || support.some((trial) => walked.includes(trial)));
    });
  return { findings, hypothesis, trials };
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
  const { findings, hypothesis } = agreedFindings(trials);
  const finding = trials.length === planned ? findings.at(0) : undefined;
  const shown = finding ? clearest(finding.support) : found;
  const failure = {
    name: "a custom test",
    found: shown,
    shown,
    mistake: finding?.named,
    variation: finding && hypothesis.variation,
    checklist: checklistOf(trials, finding && findings),
  };
  return reportOn({ cases: maps.indexOf(shown.solved) + 1, planned, failure }, "test");
}

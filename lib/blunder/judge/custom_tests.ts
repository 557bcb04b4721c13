// For a language that the page cannot run: a few maps to paste into CodinGame as custom tests, and
// the judge's report from the outputs that are pasted back.

import { formatGrid } from "../map/format_map.ts";
import { CATALOGUE } from "../mistakes/catalogue/catalogue.ts";
import { HypothesisSearch } from "../mistakes/search.ts";
import { type Finding, findingOf, type Findings } from "../mistakes/identify.ts";
import type { Mistake } from "../mistakes/mistake.ts";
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

/** Where one of these mistakes and a rarer one fit the outputs equally, it is taken for the cause. */
const COMMON = new Set([
  "no-turn-into-x",
  "fourth-priority",
  "priorities-rotate",
  "beer-used-up",
  "x-not-destroyed",
  "loop-key-lacks-priorities",
  "loop-key-lacks-breaker",
  "loop-key-lacks-heading",
  "loop-memory-outlasts-break",
  "loop-key-collides",
  "last-state-only",
  "loop-only-at-turns",
  "visit-cap",
  "step-cap",
]);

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

/** Whether two entries are one mistake. The entries of a common one all have the same mend. */
function isSameMistake(one: Mistake, other: Mistake): boolean {
  return one === other || (one.id === other.id && COMMON.has(one.id));
}

/**
 * The mistakes that every best hypothesis has. No more maps can be tried, so the hypothesis must
 * explain all the outputs, and a mistake beside another must have foretold the very moves of one.
 */
function agreedFindings(trials: readonly Trial[]): Findings {
  const all = new HypothesisSearch(trials, CATALOGUE.filter(({ needsProbes }) => !needsProbes))
    .bestFits();
  const common = all.filter((fit) =>
    fit.hypothesis.variants.every(({ mistake }) => COMMON.has(mistake.id))
  );
  const likely = common.length > 0 ? common : all;
  const [{ hypothesis, unexplained, vagueness }] = likely;
  // A fit that only expected something wrong is no better than any other.
  const close = vagueness > 0 ? all : likely.filter((fit) => fit.vagueness === 0);
  const rivals = close.map((fit) => fit.hypothesis);
  const walked = trials.filter((trial) => hypothesis.foretellsMoves(trial));
  const isSure = ({ variant, support }: Finding): boolean =>
    rivals.every(({ variants }) =>
      variants.some((each) => isSameMistake(each.mistake, variant.mistake))
    ) &&
    (hypothesis.variants.length === 1 || support.some((trial) => walked.includes(trial)));
  const findings = unexplained.length > 0 || walked.length === 0
    ? []
    : hypothesis.variants.map((variant) => findingOf(hypothesis, variant)).filter(isSure);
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

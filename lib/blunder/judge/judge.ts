// The judge: it looks for a map that a program fails, then for the mistake behind that, and then
// for the smallest map that shows it. If it can name no mistake, it shrinks the failure instead.

import { type Finding, type Findings, identify, MOST_PROBES } from "../mistakes/identify.ts";
import type { NamedMistake, Variation } from "../mistakes/mistake.ts";
import { slowDebugging, slowDebuggingWarning } from "../mistakes/slow_debugging.ts";
import { smallestExample } from "../mistakes/smallest.ts";
import { type Case, type CaseOptions, planCases, SMALL_CASES } from "./cases/cases.ts";
import { type Check, checklistOf } from "./report/checklist.ts";
import { Clarity, clarityOf } from "./clarity.ts";
import { tryUntilFailure } from "./first_failure.ts";
import { FollowUp } from "./follow_up.ts";
import { shrink } from "./shrink.ts";
import type { Runner, Trial } from "./trial.ts";

/** What is wrong with a program. */
export interface Failure {
  /** The name of the case that found it. */
  readonly name: string;
  /** The trial of that case. */
  readonly found: Trial;
  /** The simplest trial that shows it. */
  readonly shown: Trial;
  readonly mistake?: NamedMistake;
  /** The program as it was simulated, if that gives what it did in `shown`. */
  readonly variation?: Variation;
  readonly checklist: readonly Check[];
}

export interface Judgement {
  /** How many cases were tried, up to the first that failed. */
  readonly cases: number;
  /** How many there were to try. */
  readonly planned: number;
  readonly failure?: Failure;
  /** Something to mend in a program that passed. */
  readonly warning?: string;
}

/** The time allowed for each map, unless the user asks for another. */
export const DEFAULT_SECONDS = 10;

/** What the judge is doing in each stage. */
export const STAGE_WORDS = {
  judging: "trying the maps",
  diagnosing: "looking for the mistake",
  shrinking: "shrinking a map that fails",
} as const;

/** Hears how far each stage has come, from 0 to 1. */
type OnProgress = (stage: keyof typeof STAGE_WORDS, share: number) => void;

interface JudgeOptions extends CaseOptions {
  readonly onProgress?: OnProgress;
}

/** A failing run should take little longer than a passing one: shrinking gets the runs left. */
const RUNS_A_CASE = 1.3, LEAST_SHRINKING = 45, MOST_SHRINKING = 500;
/** A program that crashes on so many small maps in a row will do so on the rest. */
const HOPELESS_CASES = 13;
const LONG_WALK = 1500;

/** The trials so far, and those of the small cases that are left. Each shows one rule or corner. */
async function survey(trials: readonly Trial[], followUp: FollowUp): Promise<Trial[]> {
  const small = planCases({ seed: 0, cases: SMALL_CASES });
  const all = [...trials];
  for (const end of [HOPELESS_CASES, SMALL_CASES]) {
    all.push(...await followUp.tryMaps(small.slice(all.length, end).map(({ make }) => make())));
    if (all.every(({ run }) => run.end !== "exit")) break;
  }
  return all;
}

/** Long walks are dear to simulate, and of those that passed the longest says most about a cap. */
function withFewLongPasses(trials: readonly Trial[]): Trial[] {
  const lengthOf = ({ solved }: Trial): number => solved.ending.length;
  const [, ...dropped] = trials
    .filter((trial) => trial.verdict === "pass" && lengthOf(trial) > LONG_WALK)
    .sort((one, other) => lengthOf(other) - lengthOf(one));
  return trials.filter((trial) => !dropped.includes(trial));
}

/** The finding to lead with: the one behind the first failure, or else any that can be shown. */
function leadingFinding({ findings }: Findings, found: Trial): Finding | undefined {
  // Later runs get less time, so their timeouts are shown only after one that had the full time.
  const canShow = ({ verdict }: Trial): boolean =>
    verdict !== "timeout" || found.verdict === "timeout";
  const showable = findings
    .map((finding) => ({ ...finding, support: finding.support.filter(canShow) }))
    .filter(({ support }) => support.length > 0);
  return showable.find(({ support }) => support.includes(found)) ?? showable[0];
}

/** A wrong rule often shows first as a false LOOP, and on a later small map as a wrong move. */
function preferWrongMove(found: Trial, surveyed: readonly Trial[]): Trial {
  if (clarityOf(found) !== Clarity.falseLoop) return found;
  return surveyed.find((trial) =>
    trial.verdict === "wrong-answer" && clarityOf(trial) === Clarity.wrongMove
  ) ?? found;
}

async function explainFailure(
  trials: readonly Trial[],
  { plan, runner, onProgress }: { plan: readonly Case[]; runner: Runner; onProgress: OnProgress },
): Promise<Failure> {
  const found = trials.at(-1)!;
  const { name } = plan[trials.length - 1];
  const slow = slowDebugging(found, trials.slice(0, -1));
  if (slow) return { name, found, shown: found, mistake: slow, checklist: checklistOf(trials) };

  const expected = Math.max(0, SMALL_CASES - trials.length) + MOST_PROBES / 2;
  const followUp = new FollowUp(runner, {
    trials,
    onTrial: (count) => onProgress("diagnosing", count / expected),
  });
  const { tryMaps } = followUp;
  const surveyed = await survey(trials, followUp);
  const findings = await identify(withFewLongPasses(surveyed), tryMaps);
  const { hypothesis } = findings;
  const checklist = checklistOf(findings.trials, findings.findings);
  const finding = leadingFinding(findings, found);
  if (finding) {
    const shown = await smallestExample(finding, { hypothesis, tryMaps });
    const { variation } = hypothesis;
    return { name, found, shown, mistake: finding.named, variation, checklist };
  }
  const runsLeft = RUNS_A_CASE * plan.length - findings.trials.length;
  const shown = await shrink(preferWrongMove(found, surveyed), {
    runner: followUp.runner,
    budget: Math.min(MOST_SHRINKING, Math.max(LEAST_SHRINKING, runsLeft)),
    onProgress: (share) => onProgress("shrinking", share),
  });
  return { name, found, shown, checklist };
}

/** Tries a program on the judge's maps, simplest first, and finds what is behind a failure. */
export async function judge(runner: Runner, options: JudgeOptions): Promise<Judgement> {
  const { onProgress = () => {} } = options;
  const plan = planCases(options);
  const planned = plan.length;
  const onTrial = (count: number): void => onProgress("judging", count / planned);
  const trials = await tryUntilFailure(plan, { runner, onTrial });
  const cases = trials.length;
  if (trials[cases - 1].verdict !== "pass") {
    return { cases, planned, failure: await explainFailure(trials, { plan, runner, onProgress }) };
  }
  return { cases, planned, warning: slowDebuggingWarning(trials) };
}

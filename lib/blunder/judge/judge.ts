import { type Case, type CaseOptions, planCases, SMALL_CASES } from "./cases/cases.ts";
import { Clarity, clarityOf } from "./clarity.ts";
import { type Runner, type Trial, tryInOrder } from "./trial.ts";
import { shrink } from "./shrink.ts";

/** A map on which a program fails. */
export interface Failure {
  /** The name of the case that found it. */
  readonly name: string;
  /** Whether that was the very first case. */
  readonly isFirst: boolean;
  /** The trial of that case. */
  readonly found: Trial;
  /** The simplest trial that fails in the same way. */
  readonly shrunk: Trial;
}

export interface Judgement {
  /** How many cases were tried, up to the one that is reported. */
  readonly cases: number;
  /** How many there were to try. */
  readonly planned: number;
  readonly failure?: Failure;
}

interface JudgeOptions extends CaseOptions {
  /** Hears how far each stage has come, from 0 to 1. */
  readonly onProgress?: (stage: "judging" | "shrinking", share: number) => void;
}

/** A failing run should take little longer than a passing one: shrinking gets the runs left. */
const RUNS_A_CASE = 1.3, LEAST_SHRINKING = 45, MOST_SHRINKING = 500;

function tryCases(cases: readonly Case[], runner: Runner): AsyncGenerator<Trial> {
  return tryInOrder(cases.values().map(({ make }) => make()), runner);
}

/**
 * The time that a run gets after a failure, when a hang is common and the full timeout too dear.
 * It is many times what the program has needed so far.
 */
function shortTimeout({ verdict, run }: Trial, slowestPass: number): number {
  return verdict === "timeout"
    ? Math.max(0.5, 5 * slowestPass)
    : Math.max(1, 10 * Math.max(slowestPass, run.seconds));
}

/** The first of `cases` that shows a wrong move, if there is one, and how many were tried. */
async function findWrongMove(
  cases: readonly Case[],
  runner: Runner,
): Promise<{ tried: number; trial?: Trial }> {
  let tried = 0;
  for await (const trial of tryCases(cases, runner)) {
    tried++;
    if (trial.verdict === "timeout") break;
    if (trial.verdict === "wrong-answer" && clarityOf(trial) === Clarity.wrongMove) {
      return { tried, trial };
    }
  }
  return { tried };
}

/** Tries a program on the judge's maps, simplest first, and shrinks one that it fails. */
export async function judge(runner: Runner, options: JudgeOptions): Promise<Judgement> {
  const { onProgress = () => {} } = options;
  const plan = planCases(options);
  const planned = plan.length;
  let cases = 0, slowestPass = 0, found: Trial | undefined;

  for await (const trial of tryCases(plan, runner)) {
    onProgress("judging", ++cases / planned);
    if (trial.verdict !== "pass") {
      found = trial;
      break;
    }
    slowestPass = Math.max(slowestPass, trial.run.seconds);
  }
  if (!found) return { cases, planned };

  const hurried = {
    ...runner,
    seconds: Math.min(runner.seconds, shortTimeout(found, slowestPass)),
  };
  let runs = cases;
  if (clarityOf(found) === Clarity.falseLoop) {
    // A wrong rule often shows first as a false LOOP, and on a later small map as a wrong move.
    const { tried, trial } = await findWrongMove(plan.slice(cases, SMALL_CASES), hurried);
    runs += tried;
    if (trial) [found, cases] = [trial, runs];
  }
  const shrunk = await shrink(found, {
    runner: hurried,
    budget: Math.min(MOST_SHRINKING, Math.max(LEAST_SHRINKING, RUNS_A_CASE * planned - runs)),
    onProgress: (share) => onProgress("shrinking", share),
  });
  return {
    cases,
    planned,
    failure: { name: plan[cases - 1].name, isFirst: cases === 1, found, shrunk },
  };
}

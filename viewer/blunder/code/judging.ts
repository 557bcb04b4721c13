// The judging that is under way, and the last verdict, which outlasts a change of tab or game.

import { useMemo, useState } from "preact/hooks";
import type { Example, Report } from "../../../lib/blunder/judge/report/report.ts";
import { InputError } from "../../../lib/input_error.ts";
import { freshSeed } from "../../../lib/seed.ts";
import { createStore, type Store } from "../../shared/store.ts";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { openMap } from "../address.tsx";
import { judgeCode, judgeOutputs } from "./judge_client.ts";
import type { JudgeProgress } from "./judge_worker.ts";

/** A solution's code, or what it printed for each of the custom tests. */
export type Submission = string | string[];

/** What the judge said of a submission, or why it could say nothing. */
export interface Verdict {
  readonly submission: Submission;
  readonly report?: Report;
  readonly refusal?: InputError;
}

/** How the page starts, follows and stops the judge. */
export interface Judging {
  readonly running: boolean;
  /** Nothing until the first map has been tried. */
  readonly progress: JudgeProgress | undefined;
  /** A failure of ours or of the browser's. */
  readonly problem: string | undefined;
  start(submission: Submission): void;
  stop(): void;
}

/** One seed serves a whole visit, so that a mended solution meets the same maps again. */
export const SEED: number = freshSeed();

export const lastVerdict: Store<Verdict | undefined> = createStore<Verdict | undefined>(undefined);

/** Opens the map that shows a failure, at the move where it shows. */
export function openExample({ map, move }: Example): void {
  openMap(map, move);
}

function workFor(submission: Submission): Work<JudgeProgress | undefined> {
  return async (signal, tell) => {
    const onProgress = (progress: JudgeProgress): void => tell(() => progress);
    try {
      const report = typeof submission === "string"
        ? await judgeCode(submission, { seed: SEED, signal, onProgress })
        : await judgeOutputs(submission, signal);
      lastVerdict.set({ submission, report });
      if (report.example) openExample(report.example);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      lastVerdict.set({ submission, refusal: error });
    }
    return undefined;
  };
}

/** A hook: the judge, which works on while the page is shown. */
export function useJudging(): Judging {
  const [asked, setAsked] = useState<{ submission: Submission }>();
  const { value, ...task } = useTask(useMemo(() => asked && workFor(asked.submission), [asked]));
  function start(submission: Submission): void {
    lastVerdict.set(undefined);
    setAsked({ submission });
  }
  return { ...task, progress: value, start };
}

import type { JSX } from "preact";
import { isSameData } from "../../../lib/same_data.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { type Judging, SEED, type Submission, type Verdict } from "./judging.ts";
import { ReportView } from "./verdict.tsx";

interface Props {
  judging: Judging;
  submission: Submission;
  /** What is said until the first map has been tried. */
  starting: string;
  verdict: Verdict | undefined;
}

/** The button Judge, its progress, and its verdict. */
export function JudgeBar({ judging, submission, starting, verdict }: Props): JSX.Element {
  const { running, progress, problem = verdict?.refusal?.message } = judging;
  let status = "";
  if (running) status = `Judging: ${progress?.doing ?? starting} …`;
  else if (verdict && !isSameData(verdict.submission, submission)) {
    status = "Changed since this verdict.";
  } else if (verdict?.report && typeof submission === "string") status = `Maps of seed ${SEED}`;
  return (
    <>
      <div class="row blunder-judge">
        <Button kind="primary" icon="play" onClick={() => judging.start(submission)}>Judge</Button>
        {running && <Button icon="stop" onClick={judging.stop}>Stop</Button>}
        <div class="small muted">
          <span role="status">{status}</span>
          {running && <progress aria-label="Judging" value={progress?.share ?? 0} />}
        </div>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      {verdict?.report && <ReportView report={verdict.report} />}
    </>
  );
}

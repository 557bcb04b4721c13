import type { JSX } from "preact";
import { type Check, STATUS_WORDS } from "../../../lib/blunder/judge/report/checklist.ts";
import type { Example, Report } from "../../../lib/blunder/judge/report/report.ts";
import { sideBySide } from "../../../lib/blunder/judge/report/side_by_side.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Icon } from "../../shared/controls/icon.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { scrollToBoard } from "../board/board.tsx";
import { openExample } from "./judging.ts";

const STATUS_ICONS = { works: "check", fails: "close", untested: "minus" } as const;

function Answers({ example }: { example: Example }): JSX.Element {
  return (
    <table class="blunder-answers">
      <thead>
        <tr>
          <th>Line</th>
          <th>Expected</th>
          <th>Yours</th>
        </tr>
      </thead>
      <tbody>
        {sideBySide(example).map(({ line, expected, actual, isWrong }, i) => (
          <tr key={i} class={isWrong ? "wrong" : ""}>
            <td>{line}</td>
            <td>{expected}</td>
            <td>{actual}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Checklist({ checks }: { checks: readonly Check[] }): JSX.Element {
  return (
    <ul class="blunder-checklist" aria-label="The rules">
      {checks.map(({ rule, status }) => (
        <li key={rule} class={status}>
          <Icon name={STATUS_ICONS[status]} />
          <span>
            {rule}: <b>{STATUS_WORDS[status]}</b>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The judge's report: the mistake first, then the map that shows it, then the rules that work. */
export function ReportView({ report }: { report: Report }): JSX.Element {
  const { title, mistake, sentences, checklist, example } = report;
  const paragraphs = sentences.map((text) => <p key={text}>{text}</p>);
  if (!example) {
    return (
      <Notice tone="success">
        <b>{title}</b>
        {paragraphs}
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="error">
        <div class="stack">
          <h2>{mistake?.sentence ?? title}</h2>
          {mistake && <p>{mistake.mend}</p>}
          {mistake && <p class="small">{title}</p>}
        </div>
      </Notice>
      {example.errors.trim() && (
        <pre class="blunder-errors" tabIndex={0} role="region" aria-label="Its standard error">
          {example.errors.trimEnd()}
        </pre>
      )}
      {paragraphs}
      <div>
        <Button
          icon="eye"
          onClick={() => {
            openExample(example);
            scrollToBoard();
          }}
        >
          Show it on the map
        </Button>
      </div>
      <div class="blunder-details">
        <Answers example={example} />
        <Checklist checks={checklist} />
      </div>
    </>
  );
}

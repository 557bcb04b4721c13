import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Question } from "../../shared/controls/question.tsx";
import { Segmented } from "../../shared/controls/segmented.tsx";
import { CodeEditor, type EditorLanguage } from "../../shared/editor/code_editor.tsx";
import { keptStore } from "../kept_store.ts";
import { CustomTests } from "./custom_tests.tsx";
import { JudgeBar } from "./judge_bar.tsx";
import { type Judging, lastVerdict, type Verdict } from "./judging.ts";
import { LANGUAGE_NAMES, languageOf } from "./language.ts";
import { STARTERS } from "./starters.ts";

type Choice = EditorLanguage | "other";

const CHOICES = [...Object.entries(LANGUAGE_NAMES), ["other", "Other"]] as [Choice, string][];

const solution = keptStore("blunder.code", STARTERS.javascript);
const showsCustomTests = keptStore("blunder.otherLanguage", false);

/** The line to blame: that of a syntax error, or the innermost of a crash's calls. */
function faultyLineOf({ refusal, report }: Verdict): number | undefined {
  const errors = report?.verdict === "crash" ? report.example!.errors : "";
  const [, line] = /^ +at line (\d+)/m.exec(errors) ??
    /^[^]*"solution\.py", line (\d+)/.exec(errors) ?? [];
  return line ? Number(line) : refusal?.place?.line;
}

function Format(): JSX.Element {
  return (
    <details class="small blunder-format">
      <summary>Input and output, as at CodinGame</summary>
      <p>
        The first line of the input is the map's height and width. Each further line is one row.
        Read a line with <code>readline()</code>, or in Python <code>input()</code>.
      </p>
      <p>
        Print one move a line: <code>SOUTH</code>, <code>EAST</code>, <code>NORTH</code> or{" "}
        <code>WEST</code>. If he never reaches the booth, print only <code>LOOP</code>.
      </p>
    </details>
  );
}

/** An editor for a solution, and the judge's verdict on it. */
export function CodeTab({ judging }: { judging: Judging }): JSX.Element {
  const code = solution.use();
  const language = useMemo(() => languageOf(code), [code]);
  const isOther = showsCustomTests.use();
  const [offered, setOffered] = useState<EditorLanguage>();
  const last = lastVerdict.use();
  const verdict = typeof last?.submission === "string" ? last : undefined;

  function choose(choice: Choice): void {
    showsCustomTests.set(choice === "other");
    if (choice === "other" || choice === language) return;
    const isOwnWork = code.trim() !== "" && !Object.values(STARTERS).includes(code);
    if (isOwnWork) setOffered(choice);
    else solution.set(STARTERS[choice]);
  }

  const chosen = isOther ? "other" : language;
  return (
    <div class="stack blunder-code">
      <Segmented label="Language" options={CHOICES} value={chosen} onChange={choose} />
      {isOther ? <CustomTests judging={judging} /> : (
        <>
          <Format />
          <CodeEditor
            label="Your solution"
            language={language ?? "javascript"}
            value={code}
            onInput={solution.set}
            onRun={() => judging.start(solution.get())}
            faultyLine={verdict?.submission === code ? faultyLineOf(verdict) : undefined}
          />
          <JudgeBar
            judging={judging}
            submission={code}
            starting={language === "python" ? "loading Python" : "starting"}
            verdict={verdict}
          />
        </>
      )}
      {offered && (
        <Question
          title={`Start again in ${LANGUAGE_NAMES[offered]}?`}
          answers={{
            "Keep my code": () => {},
            "Replace it": () => solution.set(STARTERS[offered]),
          }}
          onClose={() => setOffered(undefined)}
        >
          The starter replaces your code. To use code of your own, paste it: its language is found.
        </Question>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { copyText } from "../../shared/transfer.ts";
import { useTask } from "../../shared/workers/task.ts";
import { keptStore } from "../kept_store.ts";
import { TextBox } from "../text_box.tsx";
import { JudgeBar } from "./judge_bar.tsx";
import { loadCustomTests } from "./judge_client.ts";
import { type Judging, lastVerdict } from "./judging.ts";

/** An output is cut to this length, which is many times that of any test's answer. */
const LONGEST_OUTPUT = 100_000;

/** Outputs by their test's input, so that none is ever taken for that of another map. */
const pasted = keptStore<Record<string, string>>("blunder.customOutputs", {});

function setOutput(input: string, output: string): void {
  pasted.set({ ...pasted.get(), [input]: output.slice(0, LONGEST_OUTPUT) });
}

/** For a language that the page cannot run: maps to try at CodinGame, and boxes for the outputs. */
export function CustomTests({ judging }: { judging: Judging }): JSX.Element {
  const { value: tests = [], problem } = useTask(loadCustomTests);
  const byInput = pasted.use();
  const outputs = tests.map(({ input }) => byInput[input] ?? "");
  const verdict = lastVerdict.use();
  return (
    <>
      <p>
        Run each map as a custom test in CodinGame's editor, and paste what your program prints. Or
        judge it on your own computer, with <code>gridgames blunder judge FILE</code>.
      </p>
      {problem && <Notice tone="error">{problem}</Notice>}
      <ol class="blunder-custom-tests">
        {tests.map(({ input, expected }, i) => (
          <li key={input}>
            <Button icon="copy" onClick={() => copyText(input, `Map ${i + 1}`)}>Map {i + 1}</Button>
            <Button icon="copy" onClick={() => copyText(expected, `Answer ${i + 1}`)}>
              Answer {i + 1}
            </Button>
            <TextBox
              rows={1}
              aria-label={`Your output for map ${i + 1}`}
              placeholder="Your output"
              text={outputs[i]}
              onText={(text) => setOutput(input, text)}
            />
          </li>
        ))}
      </ol>
      <JudgeBar
        judging={judging}
        submission={outputs}
        starting="reading the outputs"
        verdict={Array.isArray(verdict?.submission) ? verdict : undefined}
      />
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../lib/input_error.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { CodeEditor } from "../../shared/editor/code_editor.tsx";
import { download } from "../../shared/transfer.ts";
import { codeNames, fileOf, saveCode, savedCode, saveVersion } from "../state/saved_code.ts";
import type { ToolProps } from "../tool_props.ts";
import { Score } from "../tournament/score.tsx";
import { enter, playingAs, takeOut } from "./actions.ts";
import { codeBaseline } from "./code_baseline.ts";
import { type CodeFault, FaultNotice, useCodeFault } from "./code_fault.tsx";
import { CodePicker } from "./code_picker.tsx";
import { compile } from "./compile.ts";
import { OpenButton, OpenProblems } from "./open_button.tsx";
import type { Opened } from "./open_files.ts";
import { starterFor } from "./starter.ts";

/** Writes, opens and runs programmed species. Code is saved as it is typed, and runs when asked. */
export function CodeTab(props: ToolProps): JSX.Element {
  const { lab } = props;
  const [chosen, choose] = useState(lab.playing.at(-1)?.savedAs);
  const code = savedCode(chosen ?? "") ?? savedCode(codeNames()[0] ?? "") ?? starterFor(lab);
  const { name, text } = code;
  const playing = playingAs(lab, name);
  const isCurrent = playing?.version.text === text;
  const [opened, setOpened] = useState<readonly Opened[]>([]);
  const [refusal, setRefusal] = useState<CodeFault & { name: string; text: string }>();
  const gameFault = useCodeFault(props, playing);
  const isRefused = refusal?.name === name && refusal.text === text;
  const fault = isRefused ? refusal : isCurrent ? gameFault : undefined;

  /** Files that could not be read leave nothing to mend here, so their errors go at the next step. */
  function forgetUnread(): void {
    setOpened(opened.filter((each) => each.code));
  }

  async function run(): Promise<void> {
    forgetUnread();
    setRefusal(undefined);
    saveCode(code);
    try {
      const compiled = await compile(code);
      saveCode({ ...savedCode(name)!, language: compiled.language });
      saveVersion(name, compiled);
      enter(lab, name);
    } catch (error) {
      const line = error instanceof InputError ? error.place?.line : undefined;
      setRefusal({ name, text, line, message: `${fileOf(code)}: ${(error as Error).message}` });
    }
  }

  function edit(text: string): void {
    forgetUnread();
    saveCode({ ...code, text });
  }

  function showOpened(files: readonly Opened[]): void {
    setOpened(files);
    choose(files.findLast(({ code }) => code)?.code?.name ?? chosen);
  }

  return (
    <>
      <CodePicker lab={lab} code={code} onChoose={choose} />
      <CodeEditor
        key={name}
        label="JavaScript or TypeScript"
        language="typescript"
        value={text}
        faultyLine={fault?.line}
        onInput={edit}
        onRun={run}
      />
      <div class="row">
        <Button kind="primary" icon="play" onClick={run}>Run code</Button>
        {playing && <Button onClick={() => takeOut(lab, name)}>Take out</Button>}
        <OpenButton lab={lab} onOpened={showOpened} />
        <Button
          icon="download"
          label="Download this code"
          onClick={() => download(fileOf(code), text)}
        />
      </div>
      {fault && <FaultNotice fault={fault} />}
      <OpenProblems lab={lab} files={opened} />
      {playing && (
        <div class="stack" hidden={!isCurrent}>
          <Score
            {...props}
            name={playing.name}
            baseline={codeBaseline(lab, playing)}
          />
        </div>
      )}
      {playing && !isCurrent && !fault && (
        <Notice>The games use the code as it was. Press "Run code" to play your edits.</Notice>
      )}
      <p class="small muted">
        Code runs in a worker with no network, and stays on this device. What it prints with{" "}
        <code>console.log</code> shows under the board.
      </p>
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { programName } from "../../../lib/survivor/scenario/setup.ts";
import { listOf } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { FileButton } from "../../shared/controls/file_button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { Question } from "../../shared/controls/question.tsx";
import { download } from "../../shared/transfer.ts";
import { CodeEditor } from "./code_editor.tsx";
import { unusedName } from "../design/edits.ts";
import { codeOf, editCode, keepProgram, keptProgram, useCodeNames } from "../state/saved_code.ts";
import type { Bench } from "../state/lab.ts";
import { Score } from "../tournament/score.tsx";
import { textOfFile } from "./text_file.ts";

const STARTER = `// Each animal is one instance,
// so its fields are its memory.
export default class {
  move(view) {
    // "N", "E", "S", "W" or "."
    const north = view.at(0, -1);
    return north ? "W" : ".";
  }

  attack(opponent) {
    return opponent === "stone"
      ? "paper" : "scissors";
  }
}
`;

interface Code {
  readonly name: string;
  readonly source: string;
}

async function readCode(file: File): Promise<Code> {
  if (/\.m?ts$/i.test(file.name)) {
    throw new InputError(
      `${file.name} is TypeScript, which only the command line runs. Use JavaScript.`,
    );
  }
  return { name: programName(file.name), source: await textOfFile(file) };
}

/** Whether other code is kept under this name. */
function clashes({ name, source }: Code): boolean {
  return (codeOf(name) ?? source) !== source;
}

/** Writes, opens and runs programmed species. Code is kept as it is typed, and runs when asked. */
export function CodeTab({ bench }: { bench: Bench }): JSX.Element {
  const names = useCodeNames(), playing = bench.lab.programs;
  const taken = [...names, ...bench.lab.scenario.species.map(({ name }) => name)];
  const newName = unusedName("coded-wolf", taken);
  const [chosen, choose] = useState(playing.at(-1));
  const name = names.find((name) => name === chosen) ?? names[0] ?? newName;
  const source = codeOf(name) ?? STARTER, isPlaying = playing.includes(name);
  const [problem, setProblem] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const [opening, setOpening] = useState<readonly Code[]>();

  function play(codes: readonly Code[]): void {
    for (const { name, source } of codes) keepProgram(name, source);
    choose(codes.at(-1)!.name);
    const programs = [...new Set([...playing, ...codes.map(({ name }) => name)])];
    setProblem(outcomeOf(() => bench.change({ programs }))?.message);
  }

  function playRenamed(codes: readonly Code[]): void {
    play(
      codes.map((code) => clashes(code) ? { ...code, name: unusedName(code.name, taken) } : code),
    );
  }

  function open(files: File[]): void {
    Promise.all(files.map(readCode)).then(
      (codes) => codes.some(clashes) ? setOpening(codes) : play(codes),
      (error) => setProblem(error.message),
    );
  }

  function withdraw(): void {
    bench.change({ programs: playing.filter((each) => each !== name) });
  }

  function add(): void {
    editCode(newName, STARTER);
    choose(newName);
  }

  function remove(): void {
    withdraw();
    keepProgram(name, undefined);
  }

  return (
    <>
      {names.length > 0 && (
        <div class="row lab-picker">
          <select
            aria-label="Programmed species"
            value={name}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {names.map((name) => (
              <option key={name} value={name}>
                {name}
                {playing.includes(name) && " (playing)"}
              </option>
            ))}
          </select>
          <Button icon="trash" label="Delete this code" onClick={() => setDeleting(true)} />
          <Button icon="plus" onClick={add}>New</Button>
        </div>
      )}
      <CodeEditor
        source={source}
        onInput={(source) => editCode(name, source)}
        onRun={() => play([{ name, source }])}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      <div class="row">
        <Button kind="primary" icon="play" onClick={() => play([{ name, source }])}>
          Run code
        </Button>
        {isPlaying && <Button icon="stop" onClick={withdraw}>Take out</Button>}
        <FileButton label="Open species files" accept=".js,.mjs" multiple onFiles={open} />
        <Button
          icon="download"
          label="Download this code"
          onClick={() => download(`${name}.js`, source)}
        />
      </div>
      {isPlaying && (source === keptProgram(name)?.source
        ? <Score bench={bench} name={name} />
        : <Notice>The games use the code as it was. Press "Run code" to play your edits.</Notice>)}
      <p class="small muted">
        JavaScript runs in a worker with no network, and stays on this device. What it prints with
        {" "}
        <code>console.log</code> shows under the board.
      </p>
      {deleting && (
        <Question
          title={`Delete ${name}?`}
          answers={{ Keep(): void {}, Delete: remove }}
          onClose={() => setDeleting(false)}
        >
          Its code is kept nowhere else, unless you have downloaded it.
        </Question>
      )}
      {opening && (
        <Question
          title="Replace the code?"
          answers={{
            "Keep both": () => playRenamed(opening),
            Replace: () => play(opening),
          }}
          onClose={() => setOpening(undefined)}
        >
          The lab has other code for{" "}
          {listOf(opening.filter(clashes).map(({ name }) => name), "and")}.
        </Question>
      )}
    </>
  );
}

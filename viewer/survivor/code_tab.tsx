import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../lib/input_error.ts";
import { programName, rosterOf } from "../../lib/survivor/setup.ts";
import { toastRefusal } from "../shared/announce.tsx";
import { Button } from "../shared/button.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { FileButton } from "../shared/file_button.tsx";
import { Notice } from "../shared/notice.tsx";
import { forget, keep, recall } from "../shared/storage.ts";
import { download } from "../shared/transfer.ts";
import { unusedName } from "./edits.ts";
import { keepProgram, keptProgram, useProgramNames } from "./kept_programs.ts";
import type { Bench } from "./lab.ts";
import { textOfFile } from "./text_file.ts";

const STARTER = `// Each animal is one instance,
// so its fields are its memory.
export default class {
  move(view) {
    // Return "N", "E", "S", "W" or ".".
    if (view.at(0, -1) === "lion") return "W";
    return ".";
  }

  attack(opponent) {
    if (opponent === "stone") return "paper";
    return "scissors";
  }
}
`;
const STARTER_NAME = "coded-wolf";

function draftKey(name: string): string {
  return `survivor.draft.program.${name}`;
}

/** Writes, opens and runs programmed species. Code is kept as it is typed, and runs when asked. */
export function CodeTab({ bench }: { bench: Bench }): JSX.Element {
  const kept = useProgramNames(), playing = bench.lab.programs;
  const taken = [...kept, ...rosterOf(bench.setup).map(({ name }) => name)];
  const [chosen, choose] = useState(playing.at(-1));
  const name = kept.find((name) => name === chosen) ?? kept[0] ?? unusedName(STARTER_NAME, taken);
  const [, redraw] = useState({});
  const [problem, setProblem] = useState<string>();
  const [deleting, setDeleting] = useState(false);
  const source = recall(draftKey(name)) ?? keptProgram(name)?.source ?? STARTER;
  const isPlaying = playing.includes(name);

  function play(programs: readonly (readonly [name: string, source: string])[]): void {
    for (const [name, source] of programs) {
      keepProgram(name, source);
      forget(draftKey(name));
      choose(name);
    }
    setProblem(undefined);
    const names = programs.map(([name]) => name);
    toastRefusal(() => bench.change({ programs: [...new Set([...playing, ...names])] }));
  }

  function withdraw(): void {
    bench.change({ programs: playing.filter((each) => each !== name) });
  }

  async function open(files: File[]): Promise<void> {
    const programs: [string, string][] = [];
    for (const file of files) {
      if (/\.m?ts$/i.test(file.name)) {
        throw new InputError(
          `${file.name} is TypeScript, which only the command line runs. Use JavaScript.`,
        );
      }
      const source = await textOfFile(file), name = programName(file.name);
      // A file never replaces other code of the same name.
      const isKept = keptProgram(name)?.source === source && recall(draftKey(name)) === undefined;
      programs.push([
        isKept ? name : unusedName(name, [...taken, ...programs.map(([name]) => name)]),
        source,
      ]);
    }
    play(programs);
  }

  function remove(): void {
    withdraw();
    keepProgram(name, undefined);
    forget(draftKey(name));
    setDeleting(false);
  }

  return (
    <>
      {kept.length > 0 && (
        <div class="row lab-picker">
          <select
            aria-label="Programmed species"
            value={name}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {kept.map((name) => (
              <option key={name} value={name}>
                {name}
                {playing.includes(name) && " (playing)"}
              </option>
            ))}
          </select>
          <Button icon="trash" label="Delete this code" onClick={() => setDeleting(true)} />
          <Button icon="plus" onClick={() => play([[unusedName(STARTER_NAME, taken), STARTER]])}>
            New
          </Button>
        </div>
      )}
      <label class="field">
        JavaScript
        <textarea
          rows={14}
          spellcheck={false}
          autocapitalize="off"
          value={source}
          onInput={({ currentTarget }) => redraw([keep(draftKey(name), currentTarget.value)])}
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === "Enter" && (ctrlKey || metaKey) && play([[name, source]])}
        />
      </label>
      {problem && <Notice tone="error">{problem}</Notice>}
      <div class="row">
        <Button kind="primary" icon="play" onClick={() => play([[name, source]])}>Run code</Button>
        {isPlaying && <Button icon="stop" onClick={withdraw}>Take out</Button>}
        <FileButton
          label="Open species files"
          accept=".js,.mjs"
          multiple
          onFiles={(files) => open(files).catch((error) => setProblem(error.message))}
        />
        <Button
          icon="download"
          label="Download this code"
          onClick={() => download(`${name}.js`, source)}
        />
      </div>
      <p class="small muted">
        It runs in a worker with no network, and stays on this device. What it prints with{" "}
        <code>console.log</code> shows under the board.
      </p>
      {deleting && (
        <Dialog title={`Delete ${name}?`} onClose={() => setDeleting(false)}>
          <div class="stack">
            <p>Its code is kept nowhere else, unless you have downloaded it.</p>
            <div class="row end">
              <Button onClick={() => setDeleting(false)}>Keep it</Button>
              <Button kind="primary" onClick={remove}>Delete</Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

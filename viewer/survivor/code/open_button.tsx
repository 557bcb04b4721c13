import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listOf } from "../../../lib/text.ts";
import { FileButton } from "../../shared/controls/file_button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { Question } from "../../shared/controls/question.tsx";
import type { Lab } from "../state/lab.ts";
import { savedCode } from "../state/saved_code.ts";
import { playingAs } from "./actions.ts";
import { clashes, enterFiles, type Opened, openFile } from "./open_files.ts";

function clashingNames(files: readonly Opened[]): string[] {
  return files.flatMap(({ code }) => code && clashes(code) ? [code.name] : []);
}

/** Opens species' files, and asks before one replaces other code. */
export function OpenButton(
  { lab, onOpened }: { lab: Lab; onOpened: (files: readonly Opened[]) => void },
): JSX.Element {
  const [waiting, setWaiting] = useState<readonly Opened[]>();

  async function open(picked: File[]): Promise<void> {
    // In the order of their names, as the command line enters a folder.
    const files = await Promise.all(picked.sort((a, b) => a.name < b.name ? -1 : 1).map(openFile));
    if (clashingNames(files).length > 0) setWaiting(files);
    else onOpened(enterFiles(lab, files, false));
  }

  return (
    <>
      <FileButton label="Open species files" accept=".js,.mjs,.ts,.mts" multiple onFiles={open} />
      {waiting && (
        <Question
          title="Replace the code?"
          answers={{
            "Keep both": () => onOpened(enterFiles(lab, waiting, false)),
            Replace: () => onOpened(enterFiles(lab, waiting, true)),
          }}
          onClose={() => setWaiting(undefined)}
        >
          The lab has other code for {listOf(clashingNames(waiting), "and")}.
        </Question>
      )}
    </>
  );
}

/** Why opened files were not entered. A file leaves the list once it is edited, deleted or plays. */
export function OpenProblems(
  { lab, files }: { lab: Lab; files: readonly Opened[] },
): JSX.Element | null {
  const leftOut = files.filter(({ problem, code }) =>
    problem &&
    (!code ||
      savedCode(code.name)?.text === code.text &&
        playingAs(lab, code.name)?.version.text !== code.text)
  );
  if (leftOut.length === 0) return null;
  return (
    <Notice tone="error">
      <p>Not entered:</p>
      <ul class="lab-faults">
        {leftOut.map(({ file, problem }, i) => <li key={i}>{file}: {problem}</li>)}
      </ul>
    </Notice>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { decodeStrictly } from "../../../lib/decode.ts";
import { builtInName } from "../../../lib/survivor/link.ts";
import { formatScenario, parseScenario } from "../../../lib/survivor/scenario/scenario.ts";
import { toast } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { FileButton } from "../../shared/controls/file_button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { download } from "../../shared/transfer.ts";
import { DraftField } from "../design/draft_field.tsx";
import { bytesOfFile } from "../file_bytes.ts";
import type { ToolProps } from "../tool_props.ts";
import { Settings } from "./settings.tsx";

/** The scenario's settings, and the whole of it as its file, to edit, import and export. */
export function ScenarioTab({ lab }: ToolProps): JSX.Element {
  const { link: { scenario }, notes } = lab;
  const text = formatScenario(scenario);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => setProblem(undefined), [text, lab.saved, notes.fileDraft?.text]);

  function take(typed: string): string {
    const parsed = parseScenario(typed);
    lab.edit(parsed, { control: "file", notes: { ...notes, fileDraft: undefined } });
    return formatScenario(parsed);
  }

  async function open([file]: File[]): Promise<void> {
    setProblem(undefined);
    try {
      lab.add(parseScenario(decodeStrictly(await bytesOfFile(file))));
    } catch (error) {
      setProblem(`${file.name}: ${(error as Error).message}`);
    }
  }

  function remove(): void {
    lab.remove();
    toast("Deleted. Your browser's Back button opens it again.");
  }

  return (
    <>
      <Settings lab={lab} />
      <DraftField
        label="As a file"
        rows={9}
        value={text}
        draft={notes.fileDraft}
        onInput={take}
        onRefuse={(fileDraft) => lab.setNotes({ ...notes, fileDraft })}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      <div class="row">
        <FileButton accept=".json,.txt" onFiles={open}>Import</FileButton>
        <Button
          icon="download"
          onClick={() => download(`${builtInName(scenario) ?? "scenario"}.json`, text)}
        >
          Export
        </Button>
        {lab.saved !== undefined && (
          <Button icon="trash" label="Delete this scenario" onClick={remove} />
        )}
      </div>
    </>
  );
}

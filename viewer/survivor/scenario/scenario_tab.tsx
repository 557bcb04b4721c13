import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { within } from "../../../lib/input_error.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { builtInName } from "../../../lib/survivor/link.ts";
import {
  formatScenario,
  parseScenario,
  SCENARIOS,
} from "../../../lib/survivor/scenario/scenario.ts";
import { boardOf } from "../../../lib/survivor/scenario/setup.ts";
import { toast } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { FileButton } from "../../shared/controls/file_button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { download } from "../../shared/transfer.ts";
import { DraftField } from "../design/draft_field.tsx";
import type { Bench } from "../state/lab.ts";
import { forgetScenario, ownNumberOf } from "../state/saved_scenarios.ts";
import { textOfFile } from "../code/text_file.ts";

const SIZES = [
  ["width", "Width", LIMITS.side],
  ["height", "Height", LIMITS.side],
  ["turns", "Turns", LIMITS.turns],
] as const;

/** The board's size and the whole scenario as its file, to edit, import and export. */
export function ScenarioTab({ bench }: { bench: Bench }): JSX.Element {
  const { scenario } = bench.lab, text = formatScenario(scenario), own = ownNumberOf(scenario);
  const [problem, setProblem] = useState<string>();

  function take(text: string, options?: { step: "new" }): string {
    const parsed = parseScenario(text);
    bench.edit(parsed, options);
    setProblem(undefined);
    return formatScenario(parsed);
  }

  function open([file]: File[]): void {
    textOfFile(file)
      .then((text) => within(file.name, () => take(text, { step: "new" })))
      .catch((error) => setProblem(error.message));
  }

  function remove(number: number): void {
    forgetScenario(number);
    bench.change({ scenario: SCENARIOS.classic, programs: [] });
    toast("Deleted. Your browser's Back button opens it again.");
  }

  return (
    <>
      <div class="row lab-top">
        {SIZES.map(([key, label, max]) => (
          <NumberField
            key={key}
            label={label}
            value={key === "turns" ? scenario.turns : boardOf({ scenario })[key]}
            min={1}
            max={max}
            onChange={(value) => bench.edit({ ...scenario, [key]: value })}
          />
        ))}
      </div>
      <DraftField label="As a file" draftKey="scenario" rows={9} value={text} onInput={take} />
      {problem && <Notice tone="error">{problem}</Notice>}
      <div class="row">
        <FileButton accept=".json,.txt" onFiles={open}>Import</FileButton>
        <Button
          icon="download"
          onClick={() => download(`${builtInName(scenario) ?? "scenario"}.json`, text)}
        >
          Export
        </Button>
        {own && <Button icon="trash" label="Delete this scenario" onClick={() => remove(own)} />}
      </div>
    </>
  );
}

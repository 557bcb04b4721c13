import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { emptyMap, resize, type Size } from "../../../lib/blunder/map/edit.ts";
import { parseMap } from "../../../lib/blunder/map/parse_map.ts";
import { InputError, outcomeOf, type Place } from "../../../lib/input_error.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { cue } from "../walk/seek.ts";
import { type Draft, setMap, setText, SIDES } from "./edited_map.ts";
import { TextBox } from "../text_box.tsx";

function select(box: HTMLTextAreaElement, { line, column = 1 }: Place): void {
  const start = box.value.split("\n", line - 1).reduce(
    (sum, text) => sum + text.length + 1,
    column - 1,
  );
  box.focus();
  box.setSelectionRange(start, start + 1);
}

/** A single row may also be a map, but is more likely meant to go among the others. */
function isWholeMap(text: string): boolean {
  const map = outcomeOf(() => parseMap(text));
  return !(map instanceof InputError) && map.rows > 1;
}

/** The map as text, its size, and why it is invalid if it is. */
export function MapTab({ draft: { text, map, readable, problem } }: { draft: Draft }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  // What is typed in one visit to the box is one step of undo.
  const visit = useRef({});

  function setSize(size: Partial<Size>): void {
    if (!readable) throw new InputError("Mend the text first.");
    setMap(resize(map, { ...map, ...size }));
  }

  return (
    <div class="stack" ref={holder}>
      <TextBox
        class="blunder-map-text"
        aria-label="Map text"
        aria-invalid={problem !== undefined}
        rows={Math.min(14, Math.max(7, map.rows + 2))}
        placeholder="Paste a map here."
        text={text}
        isWhole={isWholeMap}
        onFocus={() => visit.current = {}}
        onText={(typed, pasted) => {
          setText(typed, pasted ? undefined : visit.current);
          if (pasted) cue.set({});
        }}
      />
      {problem && (
        <Notice tone="error">
          <div class="row between">
            <span>{problem.message}</span>
            {problem.place && (
              <Button
                onClick={() => select(holder.current!.querySelector("textarea")!, problem.place!)}
              >
                Show me
              </Button>
            )}
          </div>
        </Notice>
      )}
      <div class="row fields">
        <NumberField
          label="Rows"
          value={map.rows}
          {...SIDES}
          onChange={(rows) => setSize({ rows })}
        />
        <NumberField
          label="Columns"
          value={map.columns}
          {...SIDES}
          onChange={(columns) => setSize({ columns })}
        />
        <Button icon="trash" onClick={() => setMap(emptyMap(map))}>Clear</Button>
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { emptyMap, resize, type Size } from "../../../lib/blunder/map/edit.ts";
import { InputError, type Place } from "../../../lib/input_error.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { seek } from "../walk/seek.ts";
import { type EditedMap, setMap, setText, SIDES } from "./edited_map.ts";
import { TextBox } from "../text_box.tsx";
import { handleUndoKey } from "./undo_keys.ts";

function select(box: HTMLTextAreaElement, { line, column = 1 }: Place): void {
  const start = box.value.split("\n", line - 1).reduce(
    (sum, text) => sum + text.length + 1,
    column - 1,
  );
  box.focus();
  box.setSelectionRange(start, start + 1);
}

/**
 * Whether a pasted text is meant as a whole map, mistakes and all, and not as rows to go among the
 * others: it has a header, or both the start and the booth, or walls for its first and last row.
 */
function isWholeMap(text: string): boolean {
  const lines = text.trim().split(/\s*[\r\n]\s*/);
  const hasHeader = lines.some((line) => /^\d+\s+\d+$/.test(line));
  const isWalled = /^#+$/.test(lines[0] + lines.at(-1));
  return lines.length > 1 && (hasHeader || isWalled || (text.includes("@") && text.includes("$")));
}

/** The map as text, its size, and why it is invalid if it is. */
export function MapTab({ edited }: { edited: EditedMap }): JSX.Element {
  const { text, map, readable, problem } = edited;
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
        // The browser can undo what was typed, but knows nothing of a whole paste or a resize.
        onKeyDown={(event) => edited.gesture !== visit.current && handleUndoKey(event)}
        onText={(typed, pasted) => {
          setText(typed, pasted ? undefined : visit.current);
          if (pasted) seek();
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

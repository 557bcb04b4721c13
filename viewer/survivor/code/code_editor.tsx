import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  source: string;
  onInput: (source: string) => void;
  /** Called on Ctrl+Enter. */
  onRun: () => void;
}

/** A box for code, with the line numbers that errors cite. */
export function CodeEditor({ source, onInput, onRun }: Props): JSX.Element {
  const numbers = useRef<HTMLPreElement>(null);
  return (
    <div class="lab-code">
      <pre
        ref={numbers}
        aria-hidden="true"
      >{source.split("\n").map((_, i) => i + 1).join("\n")}</pre>
      <textarea
        aria-label="JavaScript"
        rows={15}
        spellcheck={false}
        autocapitalize="off"
        value={source}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onScroll={({ currentTarget }) =>
          numbers.current!.style.translate = `0 ${-currentTarget.scrollTop}px`}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && onRun()}
      />
    </div>
  );
}

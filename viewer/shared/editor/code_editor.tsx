import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { createEditor, type PrismEditor } from "prism-code-editor";
import { defaultKeymap, editHistory, editorCommands } from "prism-code-editor/commands";
import "prism-code-editor/languages/clike";
import "prism-code-editor/languages/python";
import "prism-code-editor/prism/languages/python";
import "prism-code-editor/prism/languages/typescript";

/** The languages that the editor colours and indents. */
export type EditorLanguage = "javascript" | "typescript" | "python";

interface Props {
  /** Its name, for screen readers. */
  label: string;
  language: EditorLanguage;
  /** A value that was not typed here is one step of undo. For another file, change the `key`. */
  value: string;
  onInput: (value: string) => void;
  /** Called on Ctrl+Enter. */
  onRun: () => void;
  /** The line to mark and scroll to, counted from 1. */
  faultyLine?: number;
}

/** Brackets and quotes are not closed for the user: phones' keyboards then type them twice. */
const SELF_CLOSING_PAIRS: string[] = [];

/** Text as a text area holds it, with one kind of line end. */
function asEdited(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Tab indents once the user is typing. On arriving, and after Escape, it moves the focus on. */
function releaseTab({ container, textarea, keyCommandMap }: PrismEditor): void {
  let isTyping = false;
  keyCommandMap.Escape = null;
  textarea.addEventListener("blur", () => isTyping = false);
  textarea.addEventListener("pointerup", () => isTyping = true);
  container.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !isTyping) event.stopPropagation();
    else if (event.key !== "Shift") isTyping = event.key !== "Escape";
  }, { capture: true });
}

/** Scrolls the editor, and not the page, so that the faulty line shows. */
function scrollToFault({ container }: PrismEditor): void {
  const line = container.querySelector<HTMLElement>(".faulty");
  if (!line) return;
  const top = line.offsetTop - container.scrollTop;
  if (top >= 0 && top + 2 * line.offsetHeight <= container.clientHeight) return;
  container.scrollTop = line.offsetTop - container.clientHeight / 2;
}

/** A box for code, with colours, line numbers, indenting and undo. */
export function CodeEditor(props: Props): JSX.Element {
  const { label, language, value, faultyLine } = props;
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<PrismEditor>(null);
  const latest = useRef(props);
  latest.current = props;
  const helpId = useId();

  useLayoutEffect(() => {
    function run(): boolean {
      latest.current.onRun();
      return true;
    }
    const created = editor.current = createEditor(
      box.current,
      { language, value },
      editorCommands({ ...defaultKeymap, "Mod+Enter": run }, SELF_CLOSING_PAIRS),
      editHistory(),
      releaseTab,
    );
    created.textarea.setAttribute("aria-describedby", helpId);
    created.on("update", (text) => {
      if (text !== asEdited(latest.current.value)) latest.current.onInput(text);
    });
    return () => created.remove();
  }, []);

  useLayoutEffect(() => {
    const { textarea } = editor.current!;
    if (textarea.value === asEdited(value)) return;
    textarea.value = value;
    textarea.dispatchEvent(new Event("input"));
  }, [value]);

  // After the value, or a change of language would report the old text as typed.
  useLayoutEffect(() => {
    editor.current!.textarea.ariaLabel = label;
    editor.current!.setOptions({ language, tabSize: language === "python" ? 4 : 2 });
  }, [label, language]);

  useLayoutEffect(() => {
    // The library's `lines` begin with one that holds no code, so they count from 1 too.
    const line = faultyLine ? editor.current!.lines[faultyLine] : undefined;
    editor.current!.textarea.ariaInvalid = String(line !== undefined);
    if (!line) return;
    line.classList.add("faulty");
    return () => line.classList.remove("faulty");
  }, [faultyLine, value, language]);

  useLayoutEffect(() => scrollToFault(editor.current!), [faultyLine]);

  return (
    <div class="code-editor">
      <div ref={box} />
      <p id={helpId} class="small muted">
        <kbd>Ctrl</kbd>+<kbd>Enter</kbd> runs it. <kbd>Esc</kbd>, then <kbd>Tab</kbd>, leaves it.
      </p>
    </div>
  );
}

import { useEffect } from "preact/hooks";
import { redo, undo } from "./edited_map.ts";

/** Undoes or redoes an edit of the map, if the key is Ctrl-Z, Ctrl-Shift-Z or Ctrl-Y. */
export function handleUndoKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

/** A hook: hears those keys on the whole page, but in text that is being typed. */
export function useUndoKeys(): void {
  useEffect(() => {
    function hear(event: KeyboardEvent): void {
      if (!(event.target as Element).matches("textarea, [data-typing]")) handleUndoKey(event);
    }
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

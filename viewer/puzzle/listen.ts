import { useLayoutEffect } from "preact/hooks";

/** A hook: runs `listen` once, with a signal that ends its listeners when the component goes. */
export function useListeners(listen: (signal: AbortSignal) => void): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    listen(controller.signal);
    return () => controller.abort();
  }, []);
}

/** A hook: runs an action for each key, named in lower case: `"escape"`, `"ctrl+shift+z"`. */
export function useShortcuts(actions: Readonly<Record<string, () => void>>): void {
  useListeners((signal) =>
    addEventListener("keydown", (event) => {
      const control = event.ctrlKey || event.metaKey ? "ctrl+" : "";
      const shift = control && event.shiftKey ? "shift+" : "";
      // On a keyboard without Latin letters, a key counts by its place.
      const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
      const action = actions[control + shift + key.toLowerCase()];
      if (!action || event.altKey || (event.repeat && !control)) return;
      event.preventDefault();
      action();
    }, { signal })
  );
}

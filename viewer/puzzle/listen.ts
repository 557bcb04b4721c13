import { useLayoutEffect, useRef } from "preact/hooks";

const DOUBLE_CLICK = { ms: 500, pixels: 6 };

/** A hook: runs `listen` once, with a signal that ends its listeners when the component goes. */
export function useListeners(listen: (signal: AbortSignal) => void): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    listen(controller.signal);
    return () => controller.abort();
  }, []);
}

/** Whether a key is meant for a field, and so is no shortcut. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return (target as Element).matches?.("input:not([type=checkbox]), select, textarea");
}

/** A hook: runs an action for each key, named in lower case: `"escape"`, `"ctrl+shift+z"`. */
export function useShortcuts(
  actions: Readonly<Record<string, (event: KeyboardEvent) => void>>,
): void {
  useListeners((signal) =>
    addEventListener("keydown", (event) => {
      const control = event.ctrlKey || event.metaKey ? "ctrl+" : "";
      const shift = control && event.shiftKey ? "shift+" : "";
      // On a keyboard without Latin letters, a key counts by its place.
      const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
      const action = actions[control + shift + key.toLowerCase()];
      if (!action || event.altKey || (event.repeat && !control)) return;
      if (isTyping(event) && key !== "Escape") return;
      event.preventDefault();
      action(event);
    }, { signal })
  );
}

/** A hook: when the first click of a double click changes the `screen`, the second does nothing. */
export function useDoubleClickGuard(screen: unknown): void {
  const shown = useRef(screen);
  shown.current = screen;
  useListeners((signal) => {
    let first: { event: PointerEvent; screen: unknown } | undefined;
    let isSecond = false;
    function guard(event: Event): void {
      if (!isSecond || (event.type === "click" && (event as MouseEvent).detail === 0)) return;
      event.stopImmediatePropagation();
      event.preventDefault();
    }
    addEventListener("pointerdown", (event) => {
      isSecond = first !== undefined && first.screen !== shown.current &&
        event.timeStamp - first.event.timeStamp < DOUBLE_CLICK.ms &&
        Math.hypot(event.x - first.event.x, event.y - first.event.y) < DOUBLE_CLICK.pixels;
      first = isSecond ? undefined : { event, screen: shown.current };
      guard(event);
    }, { signal, capture: true });
    addEventListener("click", guard, { signal, capture: true });
  });
}

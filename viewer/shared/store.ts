import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside any component, and so outlasts a change of page. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** A hook: returns the value, and redraws the component when it changes. */
  use(): T;
}

export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next): void {
      value = next;
      for (const listener of listeners) listener();
    },
    use(): T {
      const [, show] = useState(() => value);
      useLayoutEffect(() => {
        const listener = (): void => show(() => value);
        listeners.add(listener);
        listener();
        return () => listeners.delete(listener);
      }, []);
      return value;
    },
  };
}

import { keepForTab, recallForTab } from "../shared/storage.ts";
import { createStore, type Store } from "../shared/store.ts";

/** A store whose value, which is plain data, outlasts a reload. */
export function keptStore<T>(key: string, initial: T): Store<T> {
  const kept = recallForTab(key);
  const store = createStore<T>(kept ? JSON.parse(kept) : initial);
  return {
    ...store,
    set(value): void {
      store.set(value);
      keepForTab(key, JSON.stringify(value));
    },
  };
}

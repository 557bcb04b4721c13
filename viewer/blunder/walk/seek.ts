// Where the player is in the walk, and how the rest of the page sends it elsewhere.

import { createStore, type Store } from "../../shared/store.ts";

/** The moves made, while the player is paused. A link keeps this. */
export const pausedAt: Store<number | undefined> = createStore<number | undefined>(undefined);

/** A call of `seek` that waits for the walk to be ready. The player clears it. */
export const pendingSeek: Store<{ move?: number } | undefined> = createStore<
  { move?: number } | undefined
>(undefined);

/** Has the player pause after so many moves or, with none, play from the start. */
export function seek(move?: number): void {
  pendingSeek.set({ move });
  pausedAt.set(move);
}

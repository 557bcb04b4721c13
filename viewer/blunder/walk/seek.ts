import { createStore, type Store } from "../../shared/store.ts";

/** A request to the player: pause after so many moves or, with none, play from the start. */
interface Cue {
  readonly move?: number;
}

/** The request that waits for the walk to be ready. The player clears it. */
export const cue: Store<Cue | undefined> = createStore<Cue | undefined>(undefined);

/** The moves made, while the player is paused in the middle of the walk. A link keeps this. */
export const pausedAt: Store<number | undefined> = createStore<number | undefined>(undefined);

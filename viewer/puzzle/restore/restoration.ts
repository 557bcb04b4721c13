// The picture that is being restored. It outlasts a change of page and a reload.

import type { Grid } from "../../../lib/puzzle/board.ts";
import type { Game } from "../../../lib/puzzle/game/game.ts";
import type { Layout } from "../../../lib/puzzle/solver/layout/layout.ts";
import type { Solution } from "../../../lib/puzzle/solver/solve.ts";
import { toast } from "../../shared/announce.tsx";
import { createStore } from "../../shared/store.ts";
import { transact } from "../storage/database.ts";
import { type Input, readInput } from "./input.ts";

/** How the tiles are to be solved. What is not given, the solver finds. */
export interface Settings {
  readonly grid?: Grid;
  readonly turns?: boolean;
}

/** What has been done with the files so far. */
export interface Progress {
  readonly settings: Settings;
  /** Set once the player has accepted the grid. */
  readonly layout?: Layout;
  readonly solution?: Solution;
  /** The player's moves, from the solution on. */
  readonly game?: Game;
}

/** Files and the progress with them. The `id` ties the two together in storage. */
export interface Restoration extends Progress {
  readonly id: number;
  readonly input: Input;
}

const FILES = "restore.1.files";
const PROGRESS = "restore.1.progress";

const current = createStore<Restoration | undefined>(undefined);
/** The share of the files that is decoded, while they are being read. */
const reading = createStore<number | undefined>(undefined);
let latestFiles: readonly File[] | undefined;

/** A hook: the restoration, if there is one. */
export const useRestoration: () => Restoration | undefined = current.use;
/** A hook: how far the reading of files has come, while it goes on. */
export const useReading: () => number | undefined = reading.use;

/** Reads files, unless others overtake them. */
async function read(files: readonly File[]): Promise<Input | undefined> {
  latestFiles = files;
  try {
    const input = await readInput(files, (share) => latestFiles === files && reading.set(share));
    return latestFiles === files ? input : undefined;
  } finally {
    if (latestFiles === files) reading.set(undefined);
  }
}

/** Records a step. Steps that it does not name stay as they are. */
export function advance(change: Partial<Progress>): void {
  const { input, ...progress } = { ...current.get()!, ...change };
  current.set({ input, ...progress });
  transact("readwrite", (store) => store.put(progress, PROGRESS));
}

/** Begins anew with these files, or refuses them and leaves things as they are. */
export async function beginRestoring(files: readonly File[]): Promise<void> {
  const input = await read(files);
  if (!input) return;
  const id = Date.now();
  current.set({ id, input, settings: {} });
  advance({});
  if (await transact("readwrite", (store) => store.put({ id, files }, FILES))) return;
  toast("Storage is full or blocked, so a reload will lose this picture.");
}

/** Brings back what was being restored before a reload. */
export async function resumeRestoring(): Promise<void> {
  if (latestFiles) return;
  const kept = await transact("readonly", (store) => store.get(FILES));
  const progress = await transact("readonly", (store) => store.get(PROGRESS));
  if (!kept || latestFiles) return;
  const input = await read(kept.files);
  if (input) {
    current.set({ id: kept.id, input, settings: {}, ...progress?.id === kept.id && progress });
  }
}

/** Drops the files and all that was done with them. */
export function endRestoring(): void {
  current.set(undefined);
  for (const key of [FILES, PROGRESS]) transact("readwrite", (store) => store.delete(key));
}

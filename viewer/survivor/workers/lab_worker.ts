// Every game of the lab is played here, off the page's thread.

import type { History } from "../../../lib/survivor/history.ts";
import type { Host } from "../../../lib/survivor/programs/program.ts";
import { LOCKING_SCRIPT } from "../../../lib/survivor/programs/realm.ts";
import { censusCsv } from "../../../lib/survivor/results/csv.ts";
import {
  type GameId,
  type SurvivorJobs,
  survivorJobs,
  watchedJobs,
} from "../../../lib/survivor/threads/jobs.ts";
import { serveJobs } from "../../../lib/worker_jobs.ts";
import { type Frame, Replay } from "../replay/replay.ts";

/** The jobs of the lab's threads. */
export interface LabJobs extends SurvivorJobs {
  censusCsv(game: GameId): Blob;
  /** `printed` is the latest of what programmed species have printed. */
  frame(at: GameId & { readonly turn: number }): { frame: Frame; printed: string };
}

/** How long to wind toward a far turn before showing how far it has come. */
const WINDING_MS = 80;
const PRINTED_KEPT = 2000;

// Taken now, since locking the realm removes them.
const { Blob, eval: evaluateGlobally, performance } = self;
let isLocked = false;

/** A worker has one realm, so it is locked before the first species' code runs in it. */
function evaluate(script: string): unknown {
  if (!isLocked) evaluateGlobally(LOCKING_SCRIPT);
  isLocked = true;
  return evaluateGlobally(script);
}

function censusFile(history: History): Blob {
  const parts: Blob[] = [];
  let text = "";
  for (const line of censusCsv(history)) {
    text += `${line}\n`;
    if (text.length > 1 << 20) [parts[parts.length], text] = [new Blob([text]), ""];
  }
  return new Blob([...parts, text]);
}

function frameJob(threadHost: Host): LabJobs["frame"] {
  let showing: { key: string; replay: Replay; turn: number } | undefined;
  let printed = "";
  function print(text: string, { turn }: { turn: number }): void {
    const lines = text.replace(/^(?=.)/gm, turn < 0 ? "start: " : `turn ${turn}: `);
    printed = (printed + lines).slice(-PRINTED_KEPT);
  }
  return ({ setup, game, turn }) => {
    const key = JSON.stringify([setup, game]);
    if (showing?.key !== key || turn < showing.turn) printed = "";
    const host = { ...threadHost, print };
    const replay = showing?.key === key ? showing.replay : new Replay(setup, { game, host });
    // A game that a species' fault stopped in mid-turn is not used again.
    showing = undefined;
    const deadline = performance.now() + WINDING_MS;
    const frame = replay.frameAt(turn, () => performance.now() > deadline);
    showing = { key, replay, turn: frame.turn };
    return { frame, printed };
  };
}

function labJobs(host: Host): LabJobs {
  const jobs = survivorJobs(host);
  return { ...jobs, censusCsv: (game) => censusFile(jobs.history(game)), frame: frameJob(host) };
}

serveJobs(watchedJobs({ evaluate, now: () => performance.now() / 1000 }, labJobs));

// Every game of the lab is played here, off the page's thread.

import { censusCsv } from "../../../lib/survivor/results/csv.ts";
import { playGame } from "../../../lib/survivor/history.ts";
import type { Host } from "../../../lib/survivor/programs/program.ts";
import { lockRealm } from "../../../lib/survivor/programs/realm.ts";
import { batchPlayer } from "../../../lib/survivor/tournament/tally.ts";
import type { Jobs, Question, Reply } from "./messages.ts";
import { Replay } from "../replay/replay.ts";

/** How long to wind toward a far turn before showing how far it has come. */
const WINDING_MS = 80;
const PRINTED_KEPT = 2000;

// Taken now, since locking the realm removes them.
const reply: (message: Reply) => void = self.postMessage.bind(self);
const now = performance.now.bind(performance);
const { Blob } = self;

let locked: Host | undefined;
let traced = false;
let printed = "";

const host: Host = {
  sharesGlobals: true,
  compile: (script, source) => locked!.compile(script, source),
  enter: (program, game, turn) => traced && reply({ inside: { program, game, turn } }),
  leave: () => traced && reply({ inside: undefined }),
  print(text, { turn }): void {
    const lines = text.replace(/^(?=.)/gm, turn < 0 ? "start: " : `turn ${turn}: `);
    printed = (printed + lines).slice(-PRINTED_KEPT);
  },
};

let showing: { key: string; replay: Replay; turn: number } | undefined;

const jobs: Jobs = {
  tally: batchPlayer(host),
  history: ({ setup, game }) => playGame(setup, { game, host }),
  censusCsv(input): Blob {
    const parts: Blob[] = [];
    let text = "";
    for (const line of censusCsv(jobs.history(input))) {
      text += `${line}\n`;
      if (text.length > 1 << 20) [parts[parts.length], text] = [new Blob([text]), ""];
    }
    return new Blob([...parts, text]);
  },
  frame({ setup, game, turn }): ReturnType<Jobs["frame"]> {
    const key = JSON.stringify([setup, game]);
    if (showing?.key !== key || turn < showing.turn) printed = "";
    const replay = showing?.key === key ? showing.replay : new Replay(setup, { game, host });
    // A game that a species' fault stopped in mid-turn is not used again.
    showing = undefined;
    const deadline = now() + WINDING_MS;
    const frame = replay.frameAt(turn, () => now() > deadline);
    showing = { key, replay, turn: frame.turn };
    return { frame, printed };
  },
};

self.addEventListener("message", ({ data }: MessageEvent<Question>) => {
  try {
    traced = data.traced;
    if (data.input.setup.programs?.length) locked ??= lockRealm();
    reply({ answer: jobs[data.job](data.input as never) });
  } catch (error) {
    reply({ refusal: (error as Error).message });
  }
});

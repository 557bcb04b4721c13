// The progress of a long walk. Its length is not known until it ends, but it can go on only while
// he breaks an X now and then, so the share of X broken tells how far it has come at least.

import type { CityMap } from "../../blunder/map/map.ts";
import type { Listeners } from "../../blunder/walk/answer.ts";
import { plural } from "../../text.ts";
import { Progress } from "../terminal/progress.ts";

/** A bar for the walk, and then for writing it out. Declare it with `using`. */
export interface WalkProgress extends Required<Listeners>, Disposable {
  /** Wipes the bar if results go to the same terminal. Call it before printing them. */
  makeRoom(): void;
}

/** The walk is heard every few moves, and only one report in so many is passed on. */
const REPORT_EVERY = 256;

export function walkProgress({ tiles }: CityMap): WalkProgress {
  const bar = new Progress("Solving");
  const sharesTerminal = Deno.stdout.isTerminal();
  let breakable: number | undefined;
  let reports = 0;
  return {
    onWalk(moves, broken): void {
      if (++reports % REPORT_EVERY !== 0) return;
      breakable ??= tiles.length - tiles.replace(/X+/g, "").length;
      bar.update(broken / Math.max(1, breakable), plural(moves, "move"));
    },
    onWrite: (share) => void (sharesTerminal || bar.update(share, "writing")),
    makeRoom: () => void (sharesTerminal && bar[Symbol.dispose]()),
    [Symbol.dispose]: () => bar[Symbol.dispose](),
  };
}

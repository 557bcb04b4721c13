// `survivor tournament --report`: a copy of the viewer, with the results inside.

import { resolve } from "node:path";
import { InputError } from "../../input_error.ts";
import { withPageData } from "../../page_data.ts";
import { type ClassSummary, setupAsPlayed } from "../../survivor/faults/class_tournament.ts";
import { playExtraGames } from "../../survivor/report/extra_games.ts";
import { type ExtraResults, makeReport } from "../../survivor/report/report.ts";
import { printable } from "../../text.ts";
import { builtViewer } from "../built_viewer.ts";
import { checkWritable, writeFile, type WriteOptions } from "../system/output_files.ts";
import { catchInterrupt } from "../system/signals.ts";
import { printNote } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import type { PreparedRun } from "./prepared_run.ts";

/** Writes the report of a tournament of `games`. It returns false if Ctrl-C cut any of it short. */
export type ReportWriter = (
  prepared: PreparedRun,
  summary: ClassSummary,
  games: number,
) => Promise<boolean>;

/** Plays the extra games, unless the tournament was interrupted, and until Ctrl-C. */
async function playExtras(
  { setup, pool }: PreparedRun,
  summary: ClassSummary,
  isInterrupted: boolean,
): Promise<{ extras: ExtraResults; isWhole: boolean }> {
  using progress = new Progress("Making the report");
  using interrupt = catchInterrupt();
  interrupt.signal.addEventListener("abort", () => pool.close());
  const signal = isInterrupted ? AbortSignal.abort() : interrupt.signal;
  // So that a wolf that throws when it is alone only forfeits that game.
  pool.hasSeveralEntries = true;
  // What wolves print from here on would only push the results off the screen.
  pool.records.silence();
  const extras = await playExtraGames(setupAsPlayed(setup, summary), summary.games, {
    pool,
    signal,
    onProgress: (share) => progress.update(share),
  });
  return { extras, isWhole: !signal.aborted };
}

/** Refuses, before any game is played, a report that could not be written. */
export async function prepareReport(
  path: string,
  options: WriteOptions & { readonly out?: string },
): Promise<ReportWriter> {
  if (options.out !== undefined && resolve(options.out) === resolve(path)) {
    throw new InputError("--out and --report need a file each.");
  }
  checkWritable(path, options);
  const viewer = await builtViewer();
  return async (prepared, summary, gamesAsked) => {
    const { setup: { scenario }, pool: { records } } = prepared;
    // Read now, before the extra games add their own times.
    const seconds = summary.species.map(({ name }) => records.secondsAGame(name) ?? null);
    const { extras, isWhole } = await playExtras(prepared, summary, summary.games < gamesAsked);
    const content = makeReport(summary, { scenario, gamesAsked, seconds, ...extras });
    writeFile(path, withPageData(viewer, { game: "survivor", content }), options);
    printNote(`Wrote ${printable(path)}.`);
    if (!isWhole) printNote("It lacks whatever needed more games, such as survival alone.");
    else if (extras.replays.length === 0) printNote("Its games are too large to replay.");
    return isWhole;
  };
}

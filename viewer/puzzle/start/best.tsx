import type { JSX } from "preact";
import { plural } from "../../../lib/text.ts";
import { recallRecords } from "../storage/records.ts";
import { describeScore, formatTime } from "../words.ts";
import type { Choice } from "./choice.ts";

/** The player's records for a kind of game, if they have any. */
export function Best({ choice }: { choice: Choice }): JSX.Element | null {
  const { seconds, overPar, moves } = recallRecords(choice);
  const records = [
    seconds !== undefined && formatTime(seconds),
    overPar !== undefined && describeScore(overPar).toLowerCase(),
    moves !== undefined && plural(moves, "move"),
  ].filter(Boolean);
  return records.length > 0 ? <p class="muted small">Your best: {records.join(", ")}</p> : null;
}

// A result is kept as the link of its deal with a few more fields, so it shares the link's version.

import { InputError } from "../../input_error.ts";
import { formatLink, parseLink } from "../../link.ts";
import { parseWholeNumber } from "../../whole_number.ts";
import { formatPuzzleLink, parsePuzzleLink, type Setup } from "./link.ts";

/** How a game was won. */
export interface Result {
  readonly setup: Setup;
  readonly moves: number;
  readonly par: number;
  readonly seconds: number;
  readonly hints: number;
}

export function formatResult({ setup, ...counts }: Result): string {
  const fields = Object.fromEntries(Object.entries(counts).map(([key, n]) => [key, String(n)]));
  return formatLink({
    game: "puzzle",
    fields: { ...fields, ...formatPuzzleLink({ setup, watch: false }) },
  });
}

export function parseResult(text: string): Result {
  // Version 1 repeats a record as `best`.
  const { moves, par, best: _, seconds, hints, ...fields } = parseLink(text).fields;
  const link = parsePuzzleLink(fields);
  if (!link) throw new InputError("The result names no deal.");
  const count = (text = ""): number =>
    parseWholeNumber(text, { name: "A count", min: 0, max: Number.MAX_SAFE_INTEGER });
  return {
    setup: link.setup,
    moves: count(moves),
    par: count(par),
    seconds: count(seconds),
    hints: count(hints),
  };
}

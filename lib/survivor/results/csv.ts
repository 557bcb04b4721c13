import { printable } from "../../text.ts";
import { censuses, type History } from "../history.ts";
import type { Summary } from "./summary.ts";

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\d\s.,:/%$€£()-]+(e[+-]?\d+|[ap]m)?$|^(true|false)$/i;

/** A cell that stays text in a spreadsheet, which an apostrophe in front makes sure of. */
function textCell(text: string): string {
  const safe = printable(NOT_TEXT.test(text) ? `'${text}` : text);
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The first line. Excel reads UTF-8 only after a byte order mark, which ASCII can do without. */
function header(titles: readonly string[]): string {
  const line = titles.map(textCell).join(",");
  return /[^ -~]/.test(line) ? `\ufeff${line}` : line;
}

function* oneTo(last: number): Generator<number> {
  for (let i = 1; i <= last; i++) yield i;
}

/** The lines of a game's CSV: for each turn, counted from 0, the census after its fights. */
export function* censusCsv(history: History): Generator<string> {
  yield header(["turn", ...history.species.map(({ name }) => name)]);
  let turn = 0;
  for (const census of censuses(history, oneTo(history.turns))) yield `${turn++},${census}`;
}

/** The lines of a tournament's CSV: a row a species, in scenario order. */
export function* summaryCsv({ seed, games, species }: Summary): Generator<string> {
  const titles = ["name", "survival", "margin", "rank", "first", "count", "games", "seed"];
  yield header([...titles, ...species.map(({ name }) => `killed ${name}`), "tier"]);
  for (const { name, survival, margin, rank, first, count, kills, tier } of species) {
    yield [textCell(name), survival, margin, rank, first, count, games, seed, ...kills, tier].join(
      ",",
    );
  }
}

import { printable } from "../../text.ts";
import type { Comparison } from "../compare/compare.ts";
import { censuses, type History } from "../history.ts";
import type { Summary } from "./summary.ts";

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\d\s.,:/%$€£()-]+(e[+-]?\d+|[ap]m)?$|^(true|false)$/i;

/** A cell that stays text in a spreadsheet, which an apostrophe in front makes sure of. */
function textCell(text: string): string {
  const safe = printable(NOT_TEXT.test(text) ? `'${text}` : text);
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The lines of a table. Null is an empty cell, and the step "." needs no apostrophe. */
export function* tableCsv(
  titles: readonly string[],
  rows: Iterable<readonly (string | number | boolean | null)[]>,
): Generator<string> {
  const lines = [titles, ...rows].map((row) =>
    row.map((cell) => typeof cell === "string" && cell !== "." ? textCell(cell) : cell).join(",")
  );
  // Excel reads UTF-8 only after a byte order mark, which ASCII can do without.
  if (lines.some((line) => /[^ -~]/.test(line))) lines[0] = `\ufeff${lines[0]}`;
  yield* lines;
}

function* oneTo(last: number): Generator<number> {
  for (let i = 1; i <= last; i++) yield i;
}

/** The lines of a game's CSV: for each turn, counted from 0, the census after its fights. */
export function* censusCsv(history: History): Generator<string> {
  yield* tableCsv(["turn", ...history.species.map(({ name }) => name)], []);
  let turn = 0;
  for (const census of censuses(history, oneTo(history.turns))) yield `${turn++},${census}`;
}

/** The lines of a tournament's CSV: a row a species, in scenario order. */
export function summaryCsv({ seed, games, species }: Summary): Generator<string> {
  const titles = ["name", "survival", "margin", "rank", "first", "count", "games", "seed"];
  return tableCsv(
    [...titles, ...species.map(({ name }) => `killed ${name}`), "tier"],
    species.map((
      { name, survival, margin, rank, first, count, kills, tier },
    ) => [name, survival, margin, rank, first, count, games, seed, ...kills, tier]),
  );
}

/** The lines of a comparison's CSV, in long form: a row for each species of each variant. */
export function comparisonCsv({ seed, games, variants }: Comparison): Generator<string> {
  const keys = Object.keys(variants[0].settings ?? {});
  const figures = ["survival", "margin", "difference", "differenceMargin", "verdict"] as const;
  const rows = variants.flatMap(({ name, settings, species }) => {
    const values = keys.map((key) => settings?.[key] ?? null);
    return species.map((
      each,
    ) => [name, ...values, each.name, ...figures.map((figure) => each[figure]), games, seed]);
  });
  return tableCsv(["variant", ...keys, "species", ...figures, "games", "seed"], rows);
}

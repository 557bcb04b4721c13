// A comparison as a table for each species, with a chart of the differences and their intervals.

import type { Comparison } from "../../../survivor/compare/compare.ts";
import type { Compared } from "../../../survivor/compare/difference.ts";
import { describeVerdict, signedPoints, VERDICT_WORDS } from "../../../survivor/compare/wording.ts";
import { decimalsFor, percent } from "../../../survivor/results/wording.ts";
import { plural, printable } from "../../../text.ts";
import { pageWidth, paint } from "../../terminal/style.ts";
import { wrap } from "../../terminal/wrap.ts";
import { nameOf, table, widthOf } from "./layout.ts";

const CHART_COLUMNS = { fewest: 15, most: 41 };
const COLOURS = { better: "green", worse: "red", unclear: "reset", same: "reset" } as const;

/** A species' result in the variant of this `name`. */
interface Row extends Compared {
  readonly isBaseline: boolean;
}

/** A line for each row, with its interval against a rule at zero, and above them the scale. */
function chart(rows: readonly Row[], columns: number): string[] {
  const intervals = rows.map(({ difference, differenceMargin }) =>
    difference === null ? [] : [-1, 0, 1].map((side) => difference + side * differenceMargin!)
  );
  const low = Math.min(0, ...intervals.flat());
  const high = Math.max(0, ...intervals.flat());
  if (low === high) return Array(rows.length + 1).fill("");
  const columnOf = (value: number): number =>
    Math.round((value - low) / (high - low) * (columns - 1));
  const lines = intervals.map((interval, i) => {
    const marks = Array<string>(columns).fill(" ").with(columnOf(0), "│");
    if (interval.length === 0) return marks.join("");
    const [from, middle, to] = interval.map(columnOf);
    for (let column = from; column <= to; column++) {
      marks[column] = column === columnOf(0) ? "┼" : "─";
    }
    return paint(COLOURS[rows[i].verdict!], marks.with(middle, "●").join("").trimEnd());
  });
  const [left, right] = [low, high].map((end) =>
    end === 0 ? "0" : signedPoints(end, high - low < 0.005 ? 2 : 1)
  );
  return [left + right.padStart(columns - left.length), ...lines];
}

function cellsOf(row: Row, decimals: number): string[] {
  const { name, survival, difference, differenceMargin, verdict, isBaseline } = row;
  const own = [printable(name), percent(survival, decimals)];
  if (isBaseline) return [...own, "", "baseline"];
  if (difference === null) return [...own, "", "not in the baseline"];
  const margin = (100 * differenceMargin!).toFixed(decimals);
  return [...own, `${signedPoints(difference, decimals)} ± ${margin}`, VERDICT_WORDS[verdict!]];
}

function formatRows(title: string, rows: readonly Row[]): string {
  const decimals = decimalsFor(Math.max(...rows.map((row) => row.differenceMargin ?? 0)));
  const cells = [
    [title, "Survival", "Difference", "Verdict"],
    ...rows.map((row) => cellsOf(row, decimals)),
  ];
  const room = pageWidth() - Math.max(...table(cells, "lrrl").map(widthOf)) - 2;
  const drawn = chart(rows, Math.max(CHART_COLUMNS.fewest, Math.min(CHART_COLUMNS.most, room)));
  const [heading, ...lines] = table(cells.map((each, i) => [...each, drawn[i]]), "lrrll");
  return [paint("bold", heading), ...lines].join("\n");
}

/** A comparison as `survivor compare` prints it: of the species that were tried, or else of all. */
export function formatComparison(
  { seed, games, variants }: Comparison,
  { ofTried }: { ofTried: boolean },
): string {
  const rowsOf = (choose: (species: readonly Compared[]) => Compared | undefined): Row[] =>
    variants.flatMap(({ name, species }, i) => {
      const chosen = choose(species);
      return chosen ? [{ ...chosen, name, isBaseline: i === 0 }] : [];
    });
  const names = new Set(variants.flatMap(({ species }) => species.map(({ name }) => name)));
  const tried = rowsOf((species) => species.at(-1));
  const tables = ofTried
    ? [formatRows("Tried", tried)]
    : [...names].map((name) =>
      formatRows(nameOf({ name }), rowsOf((species) => species.find((each) => each.name === name)))
    );

  const baseline = printable(variants[0].name);
  const notes = [`Differences are from ${baseline}, in points, with paired 95% intervals.`];
  if (ofTried && tried.length === 2) {
    notes.unshift(`${printable(tried[1].name)} ${describeVerdict(tried[1], baseline)}.`);
  }
  const wrapped = notes.map((note) => wrap(note, { width: pageWidth() })).join("\n");
  return [`${plural(games, "game")} for each variant, seed ${seed}`, ...tables, wrapped].join(
    "\n\n",
  );
}

/** A comparison as `--json` gives it. */
export function comparisonJson({ seed, games, variants }: Comparison): object {
  const entries = variants.map(({ name, species }) => ({
    name,
    species: species.map(({ verdict: _, ...figures }) => figures),
  }));
  return { seed, games, variants: entries };
}

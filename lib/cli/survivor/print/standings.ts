// A tournament's results. They never depend on how the games were shared out, so that `tournament`
// and `merge` print the same bytes.

import type { ClassSummary } from "../../../survivor/faults/class_tournament.ts";
import { summaryCsv } from "../../../survivor/results/csv.ts";
import type { Standing, Summary } from "../../../survivor/results/summary.ts";
import {
  decimalsFor,
  describeTiers,
  percent,
  rankOrder,
} from "../../../survivor/results/wording.ts";
import { plural, printableJson } from "../../../text.ts";
import { type Flag, toggle } from "../../framework/flags.ts";
import { print, printLines } from "../../terminal/output.ts";
import { pageWidth, paint } from "../../terminal/style.ts";
import { formatWays, waysCsv, waysJson } from "./deaths.ts";
import { faultsJson, printFaults } from "./entries.ts";
import { bar, barWidthBeside, nameOf, table, widthOf } from "./layout.ts";
import { colourOf } from "./looks.ts";

/** A tournament's results, which are `interrupted` if Ctrl-C cut it short. */
export interface Results extends ClassSummary {
  readonly interrupted?: true;
}

/** With more species than this, a grid of kills would not fit the page. */
const LARGEST_GRID = 8;

/** The flags that choose how results are printed. */
export const FORMATS: Record<"json" | "csv", Flag<boolean>> = {
  json: toggle("Print the results as JSON"),
  csv: toggle("Print the results as CSV, a row a species"),
};

function titled([heading, ...rows]: string[]): string[] {
  return [paint("bold", heading), ...rows];
}

function ranking({ species }: Summary, ranked: readonly number[]): string[] {
  const decimals = decimalsFor(Math.max(...species.map(({ margin }) => margin)));
  const barWidth = barWidthBeside(species, 46 + 2 * decimals);
  const rows = ranked.map((i) => {
    const { tier, rank, survival, margin, first } = species[i];
    const ends = [Math.max(0, survival - margin), Math.min(1, survival + margin)];
    return [
      String(tier),
      String(rank),
      nameOf(species[i]),
      percent(survival, decimals),
      ends.map((end) => percent(end, decimals)).join(" to "),
      percent(first),
      paint(colourOf(i), bar(survival, barWidth)),
    ];
  });
  return titled(
    table([["Tier", "#", "Species", "Survival", "95% interval", "First", ""], ...rows], "rrlrrrl"),
  );
}

function killsOf(standing: Standing, victim: number): string {
  return standing.kills[victim].toFixed(1);
}

/** The grid of kills, if it fits the page. */
function killGrid({ species }: Summary, ranked: readonly number[]): string[] | undefined {
  if (species.length > LARGEST_GRID) return undefined;
  const gridOf = (label: (i: number, place: number) => string[]): string[] => {
    const labels = ranked.map(label);
    const rows = ranked.map((a, place) => [
      labels[place].join(" "),
      ...ranked.map((b) => killsOf(species[a], b)),
    ]);
    return table([["", ...labels.map(([short]) => short)], ...rows], "lr");
  };
  const grid = [
    gridOf((i) => [nameOf(species[i])]),
    gridOf((i, place) => [`(${place + 1})`, nameOf(species[i])]),
  ]
    .find((lines) => lines.every((line) => widthOf(line) <= pageWidth()));
  return grid &&
    titled(["Who killed whom: each row's kills of each column, in an average game", ...grid]);
}

function killList({ species }: Summary, ranked: readonly number[]): string[] {
  const most = (kills: (other: number) => number): string => {
    const other = ranked.reduce((a, b) => kills(b) > kills(a) ? b : a);
    return kills(other) === 0 ? "nobody" : `${nameOf(species[other])} (${kills(other).toFixed(2)})`;
  };
  const rows = ranked.map((a) => [
    nameOf(species[a]),
    most((b) => species[a].kills[b]),
    most((b) => species[b].kills[a]),
  ]);
  const lines = table([["", "Killed most", "Most killed by"], ...rows], "l");
  return titled(["Who killed whom, in an average game (--csv has every pair)", ...lines]);
}

function formatStandings(summary: Results): string {
  const { games, seed } = summary;
  const ranked = rankOrder(summary);
  return [
    [`${plural(games, "game")}, seed ${seed}${summary.interrupted ? " (interrupted)" : ""}`],
    ranking(summary, ranked),
    describeTiers(summary),
    killGrid(summary, ranked) ?? killList(summary, ranked),
  ].filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n");
}

/** A summary with species named, where the library gives their indexes. */
function jsonOf({ seed, games, species, faults, interrupted }: Results): object {
  const entries = species.map((
    { name, survival, margin, rank, first, count, kills, tiedWith, tier },
  ) => ({
    ...{ name, survival, margin, rank, tier, first, count },
    kills: Object.fromEntries(kills.map((killed, i) => [species[i].name, killed])),
    tiedWith: tiedWith.map((i) => species[i].name),
  }));
  return { seed, games, species: entries, faults: faultsJson(faults), interrupted };
}

/** How results are printed. `deaths` names a species whose ways to die were counted. */
export interface Format {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly deaths?: string;
}

/** Prints a tournament's results. Returns the exit code. */
export function printSummary(summary: Results, { json, csv, deaths }: Format): number {
  const victim = summary.species.findIndex(({ name }) => name === deaths);
  const ways = summary.waysToDie?.[victim];
  if (csv) printLines(deaths === undefined ? summaryCsv(summary) : waysCsv(ways ?? []));
  else if (json) print(printableJson({ ...jsonOf(summary), waysToDie: ways && waysJson(ways) }));
  else printLines([formatStandings(summary), ...ways ? ["", ...formatWays(ways, deaths!)] : []]);
  return printFaults(summary.faults, { isData: json || csv });
}

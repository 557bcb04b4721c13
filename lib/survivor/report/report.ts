// A report is a tournament's results as a class is given them. It is plain data, which a copy of the
// viewer carries. Of an entry it holds the name and the moves, and no text of any other kind.

import type { WayToDie } from "../deaths/ways.ts";
import type { ClassSummary } from "../faults/class_tournament.ts";
import type { Recording } from "../recording.ts";
import { shortName } from "../results/short_names.ts";
import type { Curves, Standing } from "../results/summary.ts";
import type { Scenario } from "../scenario/scenario.ts";
import type { Setup } from "../scenario/setup.ts";
import { type PublicFault, publicFault } from "./public_fault.ts";

/** What marks data as a report. A new version is due whenever its fields or its replays change. */
export const REPORT_FORMAT = "gridgames-survivor-report";
export const REPORT_VERSION = 1;

/** How a wolf does with only the wild animals for company. */
export interface AloneResult extends Pick<Standing, "survival" | "margin"> {
  readonly species: string;
}

/** What a report has from games beyond the tournament's own. */
export interface ExtraResults {
  /** The number of games behind each of `alone`, and behind `waysToDie`. */
  readonly extraGames: number;
  readonly alone: readonly AloneResult[];
  /** By species, its commonest ways to die. It is empty if they were not counted. */
  readonly waysToDie: readonly (readonly WayToDie[])[];
  /** The tournament's first games. */
  readonly replays: readonly Recording[];
}

/** The results of a class. */
export interface Report extends ExtraResults {
  readonly format: typeof REPORT_FORMAT;
  readonly version: number;
  readonly scenario: Scenario;
  readonly seed: number;
  /** How many games were played, and how many were asked for, which is more after an interruption. */
  readonly games: number;
  readonly gamesAsked: number;
  /** The scenario's species, and then the entries that played. */
  readonly species: readonly Standing[];
  readonly curves: Curves;
  /** By species, the CPU seconds that it used in an average game, or null if it has no code. */
  readonly seconds: readonly (number | null)[];
  readonly faults: readonly PublicFault[];
}

const WAYS_KEPT = 3;

function rounded(curves: Curves["survival"]): number[][] {
  return curves.map((curve) => curve.map((share) => Number(share.toFixed(4))));
}

/** The report of a tournament that measured curves. */
export function makeReport(
  summary: ClassSummary,
  more: Pick<Report, "scenario" | "gamesAsked" | "seconds"> & ExtraResults,
): Report {
  const { seed, games, species, faults } = summary;
  const { turns, survival, margin } = summary.curves!;
  const names = [...species.map(({ name }) => name), ...faults.map((fault) => fault.species)];
  const short = (name: string): string => shortName(name, names);
  const shownWay = ({ fight, ...way }: WayToDie): WayToDie => ({
    ...way,
    fight: fight && { ...fight, killer: short(fight.killer) },
  });
  return {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    ...more,
    ...{ seed, games },
    species: species.map((standing) => ({ ...standing, name: short(standing.name) })),
    alone: more.alone.map((result) => ({ ...result, species: short(result.species) })),
    curves: { turns, survival: rounded(survival), margin: rounded(margin) },
    waysToDie: more.waysToDie.map((ways) => ways.slice(0, WAYS_KEPT).map(shownWay)),
    faults: faults.map((fault) => publicFault({ ...fault, species: short(fault.species) })),
  };
}

/** The setup that a report's replays are played in. Its programs have names, and no code. */
export function replaySetup({ scenario, seed, species }: Report): Setup {
  const entries = species.slice(scenario.species.length);
  return {
    scenario,
    seed,
    programs: entries.map(({ name }) => ({ name, file: name, source: "" })),
  };
}

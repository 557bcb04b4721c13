// A species' deaths: one by one for a game, and the commonest ways for a tournament.

import type { Death } from "../../../survivor/deaths/deaths.ts";
import { fightOf, stepOf, type WayToDie } from "../../../survivor/deaths/ways.ts";
import {
  describeFight,
  describeMove,
  describeWay,
  VIEW_CELLS,
  viewIndex,
} from "../../../survivor/deaths/wording.ts";
import { tableCsv } from "../../../survivor/results/csv.ts";
import { identify } from "../../../survivor/scenario/animals.ts";
import { boardOf, rosterOf, type Setup } from "../../../survivor/scenario/setup.ts";
import { formatCount, printable } from "../../../text.ts";
import { pageWidth, paint } from "../../terminal/style.ts";
import { wrap } from "../../terminal/wrap.ts";
import { nameOf } from "./layout.ts";
import { looksOf } from "./looks.ts";

const EMPTY = "·";
const VICTIM = "@";
const KILLER = "X";
const ARROWS = { ".": VICTIM, N: "↑", E: "→", S: "↓", W: "←", jump: VICTIM };
const MARGIN = " ".repeat(10);

/** A blank line, and a view's nine marks with sentences beside them. */
function besideView(marks: readonly string[], sentences: readonly string[]): string[] {
  const view = [0, 3, 6].map((i) => `  ${marks.slice(i, i + 3).join(" ")}   `);
  const width = pageWidth() - MARGIN.length;
  const text = sentences.flatMap((each) => wrap(printable(each), { width }).split("\n"));
  const length = Math.max(view.length, text.length);
  return [
    "",
    ...Array.from({ length }, (_, i) => `${view[i] ?? MARGIN}${text[i] ?? ""}`.trimEnd()),
  ];
}

/** A game's deaths as `--json` gives them. A species' animals are numbered from 0. */
export function deathsJson(deaths: readonly Death[], setup: Setup) {
  const roster = rosterOf(setup);
  const { width } = boardOf(setup);
  return deaths.map(({ turn, cell, view, victim, killer }) => ({
    turn,
    x: cell % width,
    y: Math.floor(cell / width),
    animal: identify(roster, victim.animal).number,
    move: stepOf(victim.move),
    attack: killer ? victim.attack : null,
    killer: killer ? roster[killer.species].name : null,
    killerMove: killer ? stepOf(killer.move) : null,
    killerAttack: killer?.attack ?? null,
    view: view.map((species) => roster[species]?.name ?? null),
  }));
}

/** The lines of their CSV, with a column for each cell of the view. */
export function deathsCsv(deaths: readonly Death[], setup: Setup): Iterable<string> {
  const titles = [
    "turn",
    "x",
    "y",
    "animal",
    "move",
    "attack",
    "killer",
    "killerMove",
    "killerAttack",
  ];
  const rows = deathsJson(deaths, setup).map((
    { view, ...rest },
  ) => [...Object.values(rest), ...view]);
  return tableCsv([...titles, ...VIEW_CELLS], rows);
}

/** The lines of a game's deaths, each with the view before the move. */
export function* formatDeaths(deaths: readonly Death[], setup: Setup): Generator<string> {
  if (deaths.length === 0) return;
  const roster = rosterOf(setup);
  const marks = looksOf(roster).map(({ letter, colour }) => paint(colour, letter));
  const seen = new Set(deaths.flatMap(({ view }) => view.toSpliced(4, 1)));
  const legend = roster.flatMap((each, i) => seen.has(i) ? `${marks[i]} ${nameOf(each)}` : []);
  yield wrap(`Each view is from before the move: ${[`${VICTIM} itself`, ...legend].join(", ")}.`, {
    width: pageWidth(),
  });
  for (const [i, { turn, x, y, animal }] of deathsJson(deaths, setup).entries()) {
    const { view, killer } = deaths[i];
    const fight = describeFight(fightOf(deaths[i], roster));
    yield* besideView(view.map((species) => marks[species] ?? EMPTY).with(4, VICTIM), [
      `Turn ${formatCount(turn)}, at (${x}, ${y}): animal ${animal} ${fight}.`,
      ...killer ? [`Its killer ${describeMove(stepOf(killer.move))}.`] : [],
    ]);
  }
}

/** The ways to die as `--json` gives them. The fields of a fight are null for a forfeit. */
export function waysJson(ways: readonly WayToDie[]) {
  return ways.map(({ share, deaths, fight }) => ({
    share,
    deaths,
    move: fight?.move ?? null,
    killer: fight?.killer ?? null,
    side: fight?.side ? VIEW_CELLS[viewIndex(fight.side)] : null,
    attack: fight?.attack ?? null,
    killerAttack: fight?.against ?? null,
    text: describeFight(fight),
  }));
}

/** The lines of their CSV. */
export function waysCsv(ways: readonly WayToDie[]): Iterable<string> {
  const titles = ["share", "deaths", "move", "killer", "side", "attack", "killerAttack", "text"];
  return tableCsv(titles, waysJson(ways).map(Object.values));
}

/** The lines of the commonest ways in which a species died, each with a small picture. */
export function formatWays(ways: readonly WayToDie[], name: string): string[] {
  if (ways.length === 0) return [`No animal of ${nameOf({ name })} died.`];
  const title = `How ${nameOf({ name })} died most often`;
  const pictured = ways.flatMap((way) => {
    const marks = Array<string>(9).fill(EMPTY);
    if (way.fight?.side) marks[viewIndex(way.fight.side)] = paint("red", KILLER);
    return besideView(marks.with(4, ARROWS[way.fight?.move ?? "."]), [describeWay(way)]);
  });
  return [`${paint("bold", title)} (${KILLER} is its killer, before the move)`, ...pictured];
}

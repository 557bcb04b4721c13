// How the command line and the viewer both put a death into words.

import { listOf } from "../../text.ts";
import { percent } from "../results/wording.ts";
import type { Offset } from "../scenario/route.ts";
import type { LostFight, WayToDie } from "./ways.ts";

const MOVES: Record<LostFight["move"], string> = {
  ".": "stayed put",
  N: "stepped north",
  E: "stepped east",
  S: "stepped south",
  W: "stepped west",
  jump: "jumped",
};

/** The cells of a view, row by row. */
// deno-fmt-ignore
export const VIEW_CELLS: readonly string[] = [
  "north-west", "north",  "north-east",
  "west",       "middle", "east",
  "south-west", "south",  "south-east",
];

/** The index, in a view, of the cell at an offset from its middle. */
export function viewIndex([dx, dy]: Offset): number {
  return 3 * (dy + 1) + (dx + 1);
}

function withArticle(species: string): string {
  return `${/^[aeiou]/i.test(species) ? "an" : "a"} ${species}`;
}

/** Who is around the middle of a view: "a lion to the north and a stone to the west", or "nobody". */
export function describeView(view: readonly number[], roster: readonly { name: string }[]): string {
  const seen = VIEW_CELLS.flatMap((cell, i) =>
    cell === "middle" || view[i] < 0 ? [] : `${withArticle(roster[view[i]].name)} to the ${cell}`
  );
  return listOf(seen, "and") || "nobody";
}

function describeKiller({ killer, side }: LostFight): string {
  const animal = withArticle(killer);
  if (!side) return `and met ${animal} from out of sight`;
  const cell = VIEW_CELLS[viewIndex(side)];
  return `with ${animal} ${cell === "middle" ? "on the same cell" : `to the ${cell}`}`;
}

/** A move as "stepped north". */
export function describeMove(move: LostFight["move"]): string {
  return MOVES[move];
}

/** What an animal did: "stayed put with a lion to the north, and played rock against paper". */
export function describeFight(fight: LostFight | null): string {
  if (!fight) return "died when its species forfeited the game";
  const { move, attack, against } = fight;
  const played = attack === "give up" ? "gave up" : `played ${attack} against ${against}`;
  return `${describeMove(move)} ${describeKiller(fight)}, and ${played}`;
}

/** A way to die as a sentence: "41% of deaths: stayed put with a lion to the north, and ...". */
export function describeWay({ share, fight }: WayToDie): string {
  return `${percent(share, share < 0.01 ? 1 : 0)} of deaths: ${describeFight(fight)}`;
}

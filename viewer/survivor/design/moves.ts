// A species' move as the form shows it: one of three kinds, and a line of text.

import { parseJson } from "../../../lib/survivor/scenario/json.ts";
import type { Move } from "../../../lib/survivor/scenario/species.ts";

export type MoveKind = "route" | "anyOf" | "teleport";

/** What each kind of move starts as. */
export const FIRST_MOVES: Readonly<Record<MoveKind, Move>> = {
  route: "N2 E2 S2 W2",
  anyOf: { anyOf: [[0, -1], [1, 0], [0, 1], [-1, 0]] },
  teleport: "teleport",
};

export function moveKind(move: Move): MoveKind {
  if (typeof move !== "string") return "anyOf";
  return move === "teleport" ? "teleport" : "route";
}

export function moveText(move: Move): string {
  return typeof move === "string" ? move : move.anyOf.map((offset) => `[${offset}]`).join(", ");
}

/** What a line of text means as a move of that kind, for `readSpecies` to check. */
export function typedMove(text: string, kind: MoveKind): unknown {
  return kind === "anyOf" ? { anyOf: parseJson(`[${text}]`) } : text;
}

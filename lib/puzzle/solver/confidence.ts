// How far a result can be trusted. Neighbouring cells are joined into groups, for as long as the
// seams between two groups speak for the join. A seam inside a group counts as right, even if it is
// poor by itself, and any other only by its chance.

import { plural } from "../../text.ts";
import { type Assembly, visitSeams } from "./assemble/assembly.ts";
import { interchangeableCells } from "./assemble/swaps.ts";
import type { Penalties } from "./score/penalties.ts";
import { pieceOf, type TurnStep } from "./sides.ts";

/** A seam speaks for a join by how far its penalty is below this, and against it by at most the next. */
const NEUTRAL_PENALTY = 2.5;
const MOST_AGAINST = 2;
/** What the seams between two groups must add up to. One seam does, if it is nearly certain. */
const JOINING_SUPPORT = 2.2;
/** The greatest chance of a seam that is in no group. */
const MOST_UNJOINED = 0.5;
/** The confidence that counts as sure, and the one below which a result is probably wrong. */
const SURE = 0.99;
const HOPELESS = 0.5;

/** What the solver thinks of its own result. */
export interface Confidence {
  /** The share of neighbouring pairs that it expects to be right, from 0 to 1. */
  readonly confidence: number;
  /** Whether it is sure, which it means to be only when at least 98% of them are. */
  readonly sure: boolean;
  /** The index of each cell whose piece may be wrong. */
  readonly doubtful: readonly number[];
}

interface Seam {
  readonly cells: readonly [number, number];
  readonly penalty: number;
}

/** By cell: the cells of its group. The best supported joins are made first, in rounds. */
function groupsOf(count: number, seams: readonly Seam[]): number[][] {
  const groups = Array.from({ length: count }, (_, cell) => [cell]);
  for (let joined = true; joined;) {
    const joins = new Map<number, { cells: Seam["cells"]; support: number }>();
    for (const { cells, penalty } of seams) {
      const a = groups[cells[0]][0];
      const b = groups[cells[1]][0];
      if (a === b) continue;
      const key = Math.min(a, b) * count + Math.max(a, b);
      if (!joins.has(key)) joins.set(key, { cells, support: 0 });
      joins.get(key)!.support += Math.max(NEUTRAL_PENALTY - Math.max(penalty, 0), -MOST_AGAINST);
    }
    // Two groups that have both grown in this round share more seams than were counted.
    const grown = new Set<number[]>();
    for (const { cells, support } of [...joins.values()].sort((a, b) => b.support - a.support)) {
      if (support < JOINING_SUPPORT) break;
      const [small, large] = cells.map((cell) => groups[cell]).sort((a, b) => a.length - b.length);
      if (grown.has(small) && grown.has(large)) continue;
      for (const cell of small) {
        groups[cell] = large;
        large.push(cell);
      }
      grown.add(large);
    }
    joined = grown.size > 0;
  }
  return groups;
}

/** Judges an assembly by its seams alone. */
export function confidenceOf(
  assembly: Assembly,
  options: { penalties: Penalties; turnStep: TurnStep },
): Confidence {
  const doubtful = interchangeableCells(assembly, options);
  // The hole is right if all the rest is.
  const isBlank = (cell: number): boolean =>
    pieceOf(assembly.poses[cell]) === options.penalties.blank;
  const seams: Seam[] = [];
  visitSeams(assembly, (cell, direction, next) => {
    if (isBlank(cell) || isBlank(next)) return;
    seams.push({ cells: [cell, next], penalty: assembly.seams[4 * cell + direction] });
  });
  const groups = groupsOf(
    assembly.poses.length,
    seams.filter(({ cells }) => !cells.some((cell) => doubtful.has(cell))),
  );
  let right = 0;
  for (const { cells: [a, b], penalty } of seams) {
    if (groups[a] === groups[b]) {
      right++;
      continue;
    }
    right += Math.min(Math.exp(-penalty), MOST_UNJOINED);
    if (groups[a].length <= groups[b].length) doubtful.add(a);
    if (groups[b].length <= groups[a].length) doubtful.add(b);
  }
  const confidence = Math.floor(1000 * right / (seams.length || 1)) / 1000;
  return { confidence, sure: confidence >= SURE, doubtful: [...doubtful].sort((a, b) => a - b) };
}

/** A confidence in words. */
export function describeConfidence({ confidence, sure, doubtful }: Confidence): string {
  const verdict = sure
    ? "Sure of the result"
    : confidence < HOPELESS
    ? "The result is probably wrong"
    : "Not sure of the result";
  const doubts = doubtful.length === 0
    ? "no doubtful cell"
    : plural(doubtful.length, "doubtful cell");
  return `${verdict}: confidence ${Math.floor(Math.round(1000 * confidence) / 10)}%, ${doubts}.`;
}

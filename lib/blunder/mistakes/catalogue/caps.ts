// Mistakes that depend on a count: a guessed loop, or a stack or buffer that overflows.

import type { Run } from "../../judge/trial.ts";
import { LOOP } from "../../walk/answer.ts";
import { packState, type State } from "../../walk/robot.ts";
import {
  atEachMoment,
  type Cap,
  type Mistake,
  type ProgramWalk,
  type Variation,
} from "../mistake.ts";

const PROVE = "No count proves a loop. Print LOOP when cell, heading, breaker mode and " +
  "priorities all come again, with no X broken in between.";
const SHORTEST_CAP = 9;

/** Whether a run ended with what languages say when their stack overflows. */
export function overflowsStack({ end, errors }: Run): boolean {
  return end === "crash" && /recursion|call stack|stack ?overflow|stack level/i.test(errors);
}

/** Whether a run crashed, or printed wrong moves, as it may when it writes past an array's end. */
function overflowsArray({ end, output }: Run): boolean {
  return end === "crash" || (end === "exit" && output.trim() !== LOOP);
}

/** Counts one more of `key`, and returns the total. */
function tally({ counts }: ProgramWalk, key: number): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/** Variations that count his visits by `keyFor`, for good or until an `X` breaks. */
function countingVisits(keyFor: (state: State) => number): Variation[] {
  const cap = { least: 2, count: (walk: ProgramWalk, state: State) => tally(walk, keyFor(state)) };
  const afterMove: Variation["afterMove"] = (tile, { counts }) => {
    if (tile === "X") counts.clear();
  };
  return [{ cap }, { cap, afterMove }].flatMap(atEachMoment);
}

function movesMade({ moves }: ProgramWalk): number {
  return moves.length;
}

function countingMoves(count: (walk: ProgramWalk) => number, fails?: Cap["fails"]): Variation {
  return { loopCheckAt: "after", cap: { count, least: SHORTEST_CAP, fails } };
}

export const CAP_MISTAKES: readonly Mistake[] = [
  {
    id: "step-cap",
    rule: "loop",
    does: "prints LOOP when the walk is longer than SIZE moves",
    mend: PROVE,
    variations: [countingMoves(movesMade)],
  },
  {
    id: "visit-cap",
    rule: "loop",
    does: "prints LOOP when he visits a cell more than SIZE times",
    mend: PROVE,
    variations: countingVisits(({ cell }) => cell),
  },
  {
    id: "visit-cap",
    rule: "loop",
    does: "prints LOOP when he visits a cell more than SIZE times in the same way",
    mend: PROVE,
    variations: [
      ...countingVisits(({ cell, heading }) => 4 * cell + heading),
      // With the whole state, and a new count after each X, the test would be right.
      ...countingVisits(packState).filter(({ afterMove }) => !afterMove),
    ],
  },
  {
    id: "step-cap",
    rule: "loop",
    does: "prints LOOP when the walk is longer than SIZE × rows × columns moves",
    mend: PROVE,
    variations: [{
      loopCheckAt: "after",
      cap: { count: ({ moves, map }) => moves.length / map.tiles.length, least: 0.4 },
    }],
  },
  {
    id: "step-cap",
    rule: "loop",
    does: "prints LOOP when he makes more than SIZE moves without breaking an X",
    mend: PROVE,
    variations: [countingMoves((walk) => tally(walk, walk.robot.broken))],
  },
  {
    id: "recursion-limit",
    rule: "size",
    does: "recurses for each move, and runs out of stack after SIZE moves",
    mend: "Walk in a loop instead. A legal map can take millions of moves.",
    variations: [countingMoves(movesMade, overflowsStack)],
  },
  {
    id: "moves-overflow",
    needsProbes: true,
    rule: "size",
    does: "fails when the walk is longer than SIZE moves",
    mend: "Keep the moves in a list that grows. A legal map can take millions of them.",
    variations: [countingMoves(movesMade, overflowsArray)],
  },
  {
    id: "map-overflow",
    needsProbes: true,
    rule: "size",
    does: "fails when a side of the map is longer than SIZE cells",
    mend: "Make room for 100 by 100 cells, and for the end of each line.",
    variations: ([["rows", "columns"], ["rows"], ["columns"]] as const).map((sides) =>
      countingMoves(({ map }) => Math.max(...sides.map((side) => map[side])), () => true)
    ),
  },
];

// Mistakes in the test for a loop.

import { isArrow } from "../../explain/explain.ts";
import type { CityMap, Position } from "../../map/map.ts";
import { atEachMoment, type Mistake, onEntering, type Variation } from "../mistake.ts";

const WHOLE_KEY = "Remember cell, heading, breaker mode and priorities together.";
const EVERY_MOVE = "Record his state on every move, and print LOOP when any state comes again.";

function loopMistake(
  id: string,
  words: Pick<Mistake, "does" | "mend" | "needsProbes">,
  ...variations: Variation[]
): Mistake {
  return { id, rule: "loop", ...words, variations: variations.flatMap(atEachMoment) };
}

function lackingWords(part: string): Pick<Mistake, "does" | "mend"> {
  return {
    does: `leaves ${part} out of its test for a loop`,
    mend:
      `${WHOLE_KEY} If they are all there, one of them is never updated, or is a reference to something that changes.`,
  };
}

function numberingCells(numberOf: (position: Position, map: CityMap) => number): Variation {
  return {
    remembers: (state, { robot, map }) => ({
      ...state,
      cell: numberOf(robot.positionOf(state.cell), map),
    }),
  };
}

export const LOOP_MISTAKES: readonly Mistake[] = [
  loopMistake("loop-key-lacks-priorities", lackingWords("the priorities"), {
    remembers: (state) => ({ ...state, inverted: false }),
  }),
  loopMistake("loop-key-lacks-breaker", lackingWords("breaker mode"), {
    remembers: (state) => ({ ...state, breaker: false }),
  }),
  loopMistake("loop-key-lacks-heading", lackingWords("his heading"), {
    remembers: (state) => ({ ...state, heading: 0 }),
  }),
  loopMistake("loop-key-lacks-priorities", lackingWords("the priorities and breaker mode"), {
    remembers: (state) => ({ ...state, breaker: false, inverted: false }),
  }),
  loopMistake("loop-key-is-cell-only", {
    does: "prints LOOP as soon as he comes back to a cell",
    mend: `${WHOLE_KEY} Forget them all when an X breaks.`,
  }, { remembers: ({ cell }) => ({ cell, heading: 0, breaker: false, inverted: false }) }),
  loopMistake("loop-memory-outlasts-break", {
    does: "keeps the states that it has seen after an X breaks",
    mend: "The map has changed, so the same state may now lead elsewhere: forget them all then.",
  }, { keepsMemory: true }),
  loopMistake("last-state-only", {
    does: "remembers only his last state on each cell",
    mend: "A loop can cross one cell in several states. Keep a set of all the states seen.",
  }, {
    isRepeat(key, { cell }, { memory }): boolean {
      const last = memory.get(cell);
      memory.set(cell, key);
      return last === key;
    },
  }),
  loopMistake("first-state-only", {
    does: "remembers only his first state on each cell",
    mend: "A loop can cross a cell in a new state. Keep a set of all the states seen.",
  }, {
    isRepeat(key, { cell }, { memory }): boolean {
      const first = memory.get(cell);
      memory.set(cell, first ?? key);
      return first === key;
    },
  }),
  loopMistake("no-loop-test", { does: "never notices a loop", mend: EVERY_MOVE }, {
    checksLoop: () => false,
  }),
  loopMistake(
    "loop-only-at-turns",
    {
      does: "looks for a loop only when he turns",
      mend: `Arrows or teleporters alone can make a loop. ${EVERY_MOVE}`,
    },
    { checksLoop: ({ wasBlocked }) => wasBlocked },
    {
      checksLoop: ({ before, entry, robot }) =>
        before.heading !== entry.heading || entry.heading !== robot.heading,
    },
  ),
  loopMistake("loop-only-on-some-tiles", {
    does: "looks for a loop only on arrows",
    mend: EVERY_MOVE,
  }, { checksLoop: ({ robot }) => isArrow(robot.tileAt(robot.cell)) }),
  loopMistake("loop-only-on-some-tiles", {
    does: "notices only a loop that crosses @",
    mend: EVERY_MOVE,
  }, { checksLoop: ({ robot }) => robot.tileAt(robot.cell) === "@" }),
  ...["B", "I", "T", "BI"].map((tiles) =>
    loopMistake("loop-memory-cleared", {
      does: `forgets the states that it has seen at every ${[...tiles].join(" and ")}`,
      mend: `Forget them only when an X breaks. ${WHOLE_KEY}`,
    }, onEntering(tiles, ({ memory }) => memory.clear()))
  ),
  loopMistake(
    "loop-memory-cleared",
    {
      does: "cannot notice a loop in breaker mode",
      mend: `Forget the states seen only when an X really breaks. ${EVERY_MOVE}`,
    },
    { checksLoop: ({ robot }) => !robot.breaker },
    {
      afterMove: (_, { robot, memory }) => void (robot.breaker && memory.clear()),
    },
  ),
  loopMistake(
    "loop-key-collides",
    {
      does: "joins row and column with nothing between them in its test for a loop",
      mend: 'Row 1, column 11 and row 11, column 1 both give "111". Put a separator between them.',
    },
    numberingCells(({ row, column }) => Number(`${row}${column}`)),
    numberingCells(({ row, column }) => Number(`${column}${row}`)),
  ),
  loopMistake(
    "loop-key-collides",
    {
      needsProbes: true,
      does: "gives two cells the same key in its test for a loop",
      mend: "Keep row and column apart in the key, or number a cell as row * columns + column.",
    },
    numberingCells(({ row, column }) => row + column),
    numberingCells(({ row, column }) => row * column),
    ...[10, 31].flatMap((base) => [
      numberingCells(({ row, column }) => base * row + column),
      numberingCells(({ row, column }) => base * column + row),
    ]),
    numberingCells(({ row, column }, { rows }) => row * rows + column),
    numberingCells(({ row, column }, { columns }) => column * columns + row),
  ),
  loopMistake(
    "loop-key-merges-states",
    {
      does: "gives two of his states on one cell the same key in its test for a loop",
      mend: `${WHOLE_KEY} Give each part a place of its own in the key.`,
    },
    { remembers: (state) => ({ ...state, heading: state.heading % 2 }) },
    {
      remembers: (state) =>
        state.breaker === state.inverted ? state : { ...state, breaker: true, inverted: false },
    },
  ),
  loopMistake("loop-missed-when-inverted", {
    does: "cannot notice a loop while the priorities are reversed",
    mend: `${EVERY_MOVE} He can be on one cell in 16 states.`,
  }, { checksLoop: ({ robot }) => !robot.inverted }),
];

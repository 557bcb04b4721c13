// Mistakes in the start, the obstacles and the priorities.

import { DIRECTIONS } from "../../walk/robot.ts";
import {
  type Mistake,
  NORMAL,
  onEntering,
  opposite,
  REVERSED,
  type Variation,
} from "../mistake.ts";

const FROM_THE_FIRST = "At every obstacle, search from the first priority: south, east, north, " +
  "west, or west, north, east, south when they are reversed.";

function rotated(order: readonly number[], first: number): number[] {
  return [...order.slice(first), ...order.slice(0, first)];
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) =>
    permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest])
  );
}

function spell(order: readonly number[]): string {
  return order.map((heading) => DIRECTIONS[heading].toLowerCase()).join(", ");
}

/** A variation that takes `tile` for an obstacle when he turns, and if `always` ahead too. */
function avoiding(tile: string, { always }: { always: boolean }): Variation {
  return {
    isFree: (seen, _, { isTurning }) => seen === tile && (always || isTurning) ? false : undefined,
  };
}

function wrongOrders(): Mistake[] {
  const mistake = { id: "priorities-misordered", mend: FROM_THE_FIRST };
  return permutations(NORMAL).slice(1).flatMap((wrong): Mistake[] => [{
    ...mistake,
    rule: "obstacles",
    does: `tries the directions in the order ${spell(wrong)}`,
    variations: [
      { priorities: (_, { robot }) => robot.inverted ? wrong.toReversed() : wrong },
      { priorities: (order, { robot }) => robot.inverted ? order : wrong },
    ],
  }, {
    ...mistake,
    rule: "inverter",
    does: `reverses the priorities to ${spell(wrong.toReversed())}`,
    variations: [{ priorities: (order, { robot }) => robot.inverted ? wrong.toReversed() : order }],
  }]);
}

/** The last of `order` is never tried, or is printed under another name. */
function wrongFourth(order: readonly number[]): Mistake[] {
  const inverted = order === REVERSED;
  const fourth = order[3];
  const mistake = { id: "fourth-priority", rule: inverted ? "inverter" : "obstacles" } as const;
  const name = `${spell([fourth])}, the fourth ${inverted ? "reversed " : ""}priority`;
  return [{
    ...mistake,
    does: `never tries ${name}`,
    mend: `Try all four directions: ${spell(order)}.`,
    variations: [{
      priorities: (all, { robot }) => robot.inverted === inverted ? all.slice(0, 3) : all,
    }],
  }, {
    ...mistake,
    does: `prints another direction when he turns to ${name}`,
    mend: `Print ${DIRECTIONS[fourth]} in that branch.`,
    variations: order.slice(0, 3).map((printed) => ({
      afterMove(_, { moves, wasBlocked, entry }): void {
        const isFourth = wasBlocked && entry.inverted === inverted && entry.heading === fourth;
        if (isFourth) moves[moves.length - 1] = printed;
      },
    })),
  }];
}

export const TURNING_MISTAKES: readonly Mistake[] = [
  {
    id: "no-turn-into-x",
    rule: "beer",
    does: "never turns into an X in breaker mode",
    mend: "Use one test for the cell ahead and for each priority: in breaker mode an X is free.",
    variations: [avoiding("X", { always: false })],
  },
  {
    id: "fourth-priority",
    rule: "obstacles",
    does: "never tries the fourth priority",
    mend: "Try all four directions: the last is west, or south when the priorities are reversed.",
    variations: [{ priorities: (order) => order.slice(0, 3) }],
  },
  ...wrongFourth(NORMAL),
  ...wrongFourth(REVERSED),
  {
    id: "priorities-rotate",
    rule: "obstacles",
    does: "searches the priorities onward from his heading",
    mend: FROM_THE_FIRST,
    variations: [
      { priorities: (order, { robot }) => rotated(order, order.indexOf(robot.heading)) },
      {
        priorities: (order, { robot }) =>
          rotated(order.toReversed(), 3 - order.indexOf(robot.heading)),
      },
    ],
  },
  {
    id: "priorities-rotate",
    rule: "obstacles",
    does: "searches the priorities onward from where its last search ended",
    mend: FROM_THE_FIRST,
    variations: [0, 1].flatMap((skipped) =>
      [false, true].map((isResetByI): Variation => ({
        usesExtra: true,
        priorities: (order, { extra }) => rotated(order, extra),
        afterMove(tile, walk): void {
          const { inverted, heading } = walk.entry;
          const rank = (inverted ? REVERSED : NORMAL).indexOf(heading);
          if (walk.wasBlocked) walk.extra = (rank + skipped) % 4;
          if (isResetByI && tile === "I") walk.extra = 0;
        },
      }))
    ),
  },
  ...wrongOrders(),
  {
    id: "avoids-turning-back",
    rule: "obstacles",
    does: "avoids turning back the way he came",
    mend: "The way back is a direction like any other: take the first free priority.",
    variations: [false, true].map((asLastResort) => ({
      priorities(order, { robot }): number[] {
        const back = opposite(robot.heading);
        return [...order.filter((heading) => heading !== back), ...asLastResort ? [back] : []];
      },
    })),
  },
  {
    id: "turn-unchecked",
    rule: "obstacles",
    does: "turns only once at an obstacle, without looking whether the new way is free",
    mend: "Go on through the priorities until one is free.",
    variations: [
      (order: readonly number[], heading: number) => order.filter((other) => other !== heading),
      (order: readonly number[], heading: number) => rotated(order, order.indexOf(heading) + 1),
    ].map((next) => ({
      priorities: (order, { robot }) => next(order, robot.heading),
      isFree: (_tile, _walk, { isTurning }) => isTurning || undefined,
    })),
  },
  {
    id: "turn-not-kept",
    rule: "obstacles",
    does: "goes back to his old heading after an obstacle",
    mend: "The direction that he turns to becomes his heading.",
    variations: [onEntering(" X@$IBT", ({ robot, before }) => robot.heading = before.heading)],
  },
  {
    id: "priorities-every-move",
    rule: "obstacles",
    does: "takes the first free priority even when nothing blocks him",
    mend: "Keep his heading until an arrow or an obstacle changes it.",
    variations: [onEntering(" X@$IBT", ({ robot }) => robot.heading = robot.inverted ? 3 : 0)],
  },
  {
    id: "x-not-obstacle",
    rule: "obstacles",
    does: "lets him into an X outside breaker mode",
    mend: "Outside breaker mode an X is an obstacle like #, both ahead and in a turn.",
    variations: [
      { isFree: (tile) => tile === "X" || undefined },
      { isFree: (tile, _, { isTurning }) => (tile === "X" && isTurning) || undefined },
      { isFree: (tile, _, { isTurning }) => (tile === "X" && !isTurning) || undefined },
    ],
  },
  {
    id: "turns-only-into-blanks",
    rule: "obstacles",
    does: "takes some tiles for obstacles when he turns",
    mend: "Only # and X block him. Any other tile is free, in a turn too.",
    variations: ["$", "T", "I", "B", "SENW", "SENWIBT", "SENWIBT@", "SENWIBT@$"].map((tiles) => ({
      isFree: (tile, _, { isTurning }) => isTurning && tiles.includes(tile) ? false : undefined,
    })),
  },
  {
    id: "tile-applies-twice",
    rule: "obstacles",
    does: "applies the tile that he stands on again when he turns",
    mend: "A tile acts once, when he enters it. Turn and move in the same step.",
    variations: ["SENWIBT", "IBT", "IB", "I", "B", "T", "SENW"]
      .map((repeatsInTurn) => ({ repeatsInTurn })),
  },
  {
    id: "start-is-obstacle",
    rule: "start",
    does: "takes @ for an obstacle",
    mend: "After the start, @ is a blank.",
    variations: [avoiding("@", { always: true }), avoiding("@", { always: false })],
  },
  {
    id: "first-move-unchecked",
    rule: "start",
    does: "makes the first move south without looking for an obstacle",
    mend: "He only heads south at the start: if that way is blocked, he turns as usual.",
    variations: [{ isFree: (_, { moves }) => moves.length === 0 || undefined }],
  },
  ...NORMAL.slice(1).map((heading): Mistake => ({
    id: "start-heading",
    rule: "start",
    does: `starts him heading ${spell([heading])}`,
    mend: "He starts heading south.",
    variations: [{ start: ({ robot }) => robot.heading = heading }],
  })),
];

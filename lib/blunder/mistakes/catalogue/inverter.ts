// Mistakes in the inverter.

import {
  ignoring,
  type Mistake,
  NORMAL,
  onEntering,
  opposite,
  REVERSED,
  usingUp,
} from "../mistake.ts";

const TOGGLE = "Every entry into any I reverses the priorities, or restores them.";

export const INVERTER_MISTAKES: readonly Mistake[] = [
  {
    id: "inverter-ignored",
    rule: "inverter",
    does: "never reverses the priorities",
    mend: `${TOGGLE} Check that the search reads the list that the I changes.`,
    variations: [ignoring("I")],
  },
  {
    id: "inverter-ignored",
    rule: "inverter",
    does: "ignores an I in breaker mode",
    mend: TOGGLE,
    variations: [ignoring("I", ({ robot }) => robot.breaker)],
  },
  {
    id: "inverter-never-restores",
    rule: "inverter",
    does: "never restores the priorities at a second I",
    mend: TOGGLE,
    variations: [onEntering("I", ({ robot }) => robot.inverted = true)],
  },
  {
    id: "inverter-used-up",
    rule: "inverter",
    does: "lets each I work only once",
    mend: `The I stays on the map. ${TOGGLE}`,
    variations: usingUp("I"),
  },
  {
    id: "inverter-per-cell",
    rule: "inverter",
    does: "restores the priorities only at the I that reversed them",
    mend: TOGGLE,
    variations: [{
      usesExtra: true,
      ...onEntering("I", (walk) => {
        if (walk.robot.inverted) walk.extra = walk.entry.cell;
        else walk.robot.inverted = walk.extra !== walk.entry.cell;
      }),
    }],
  },
  {
    id: "inverter-turns-him",
    rule: "inverter",
    does: "turns him when he enters an I",
    mend: "An I changes only the priorities. Keep his heading as a direction, not as a place in " +
      "the list of priorities.",
    variations: [
      onEntering("I", ({ robot }) => robot.heading = opposite(robot.heading)),
      onEntering("I", ({ robot }) => robot.heading = 3 - robot.heading),
    ],
  },
  {
    id: "inverter-late",
    rule: "inverter",
    does: "reverses the priorities too late",
    mend: "Reverse them as he enters the I: they count even if he is blocked on that very cell.",
    variations: [
      {
        priorities: (order, { robot }) =>
          robot.tileAt(robot.cell) === "I" ? order.toReversed() : order,
      },
      {
        usesExtra: true,
        // The change waits in `extra` until he has turned once more.
        afterMove(tile, walk): void {
          const isDue = walk.wasBlocked && walk.extra === 1;
          walk.robot.inverted = walk.entry.inverted !== isDue;
          if (isDue) walk.extra = 0;
          if (tile === "I") walk.extra = 1 - walk.extra;
        },
      },
    ],
  },
  {
    id: "inverter-counts-once",
    rule: "inverter",
    does: "counts two I as one when no obstacle comes between them",
    mend: `Do not put the change off until the next obstacle. ${TOGGLE}`,
    variations: [{
      usesExtra: true,
      afterMove(tile, walk): void {
        if (walk.wasBlocked) walk.extra = 0;
        if (tile !== "I") return;
        if (walk.extra === 1) walk.robot.inverted = walk.entry.inverted;
        walk.extra = 1;
      },
    }],
  },
  {
    id: "priorities-reversed-in-place",
    rule: "inverter",
    does: "reverses its list of priorities again each time that it reads it",
    mend: "reverse() changes the list itself. Reverse a copy, or reverse the list only at an I.",
    // `extra` is 1 while the list is the wrong way round.
    variations: [true, false].map((onEveryMove) => ({
      usesExtra: true,
      priorities: (_, { robot, extra }) => (extra === 1) !== robot.inverted ? REVERSED : NORMAL,
      afterMove(_, walk): void {
        if (walk.entry.inverted && (onEveryMove || walk.wasBlocked)) walk.extra = 1 - walk.extra;
      },
    })),
  },
  {
    id: "inverter-wears-off",
    rule: "inverter",
    does: "restores the priorities after one obstacle",
    mend: "They stay reversed until he enters an I again.",
    variations: [{
      afterMove(tile, { robot, wasBlocked }): void {
        if (wasBlocked) robot.inverted = tile === "I";
      },
    }],
  },
];

// Mistakes in the beer and in breaking an X.

import { isOnEdge } from "../../map/map.ts";
import {
  ignoring,
  type Mistake,
  onEntering,
  type ProgramWalk,
  usingUp,
  type Variation,
} from "../mistake.ts";

const TOGGLE = "Every entry into any B switches breaker mode on or off.";

function putBackX({ robot, entry }: ProgramWalk): void {
  robot.setTile(entry.cell, "X");
}

export const BEER_MISTAKES: readonly Mistake[] = [
  {
    id: "beer-used-up",
    rule: "beer",
    does: "lets each beer work only once",
    mend: `The B stays on the map. ${TOGGLE}`,
    variations: usingUp("B"),
  },
  {
    id: "beer-ignored",
    rule: "beer",
    does: "never lets him break an X",
    mend: `${TOGGLE} In breaker mode an X is free, and entering it destroys it.`,
    variations: [ignoring("B")],
  },
  {
    id: "beer-never-off",
    rule: "beer",
    does: "never switches breaker mode off",
    mend: TOGGLE,
    variations: [onEntering("B", ({ robot }) => robot.breaker = true)],
  },
  {
    id: "beer-per-cell",
    rule: "beer",
    does: "switches breaker mode off only at the B that switched it on",
    mend: TOGGLE,
    variations: [{
      usesExtra: true,
      ...onEntering("B", (walk) => {
        if (walk.robot.breaker) walk.extra = walk.entry.cell;
        else walk.robot.breaker = walk.extra !== walk.entry.cell;
      }),
    }],
  },
  {
    id: "breaker-wears-off",
    rule: "beer",
    does: "ends breaker mode without a second beer",
    mend: "Breaker mode lasts until he enters a B again.",
    variations: [
      { afterMove: (tile, { robot }) => robot.breaker &&= tile === "B" },
      { afterMove: (tile, { robot, wasBlocked }) => wasBlocked && (robot.breaker = tile === "B") },
    ],
  },
  {
    id: "beer-late",
    rule: "beer",
    does: "switches breaker mode a move late",
    mend: "Switch it as he enters the B, before he looks at the next cell.",
    variations: [{
      isFree: (tile, { robot }) =>
        tile === "X" && robot.tileAt(robot.cell) === "B" ? !robot.breaker : undefined,
    }],
  },
  {
    id: "x-not-destroyed",
    rule: "beer",
    does: "leaves an X standing after he has broken it",
    mend: "Make the cell a blank as he enters it, in the map that the next move reads.",
    variations: [{ ...onEntering("X", putBackX), keepsMemory: true }, onEntering("X", putBackX)],
  },
  {
    id: "x-not-destroyed",
    rule: "beer",
    does: "leaves an X standing when he turns into it",
    mend: "Make the cell a blank whenever he enters an X, after a turn too.",
    variations: [onEntering("X", (walk) => walk.wasBlocked && putBackX(walk))],
  },
  {
    id: "breaker-breaks-walls",
    rule: "beer",
    does: "lets him through # in breaker mode",
    mend: "Breaker mode frees only X. A # always blocks him.",
    variations: [false, true].flatMap((keepsBorder) =>
      [false, true].flatMap((aheadOnly) => {
        const isFree: Variation["isFree"] = (tile, { robot, map }, { cell, isTurning }) => {
          const isSpared = (aheadOnly && isTurning) ||
            (keepsBorder && isOnEdge(map, robot.positionOf(cell)));
          return (tile === "#" && robot.breaker && !isSpared) || undefined;
        };
        return [{}, ...usingUp("#")].map((destroying) => ({ isFree, ...destroying }));
      })
    ),
  },
];

// Mistakes in the arrows.

import { ignoring, type Mistake, onEntering, opposite, usingUp } from "../mistake.ts";

const ARROWS = "SENW";
const ARROW_RULE = "Entering S, E, N or W sets his heading that way, every time and in every mode.";

function arrowMistake(id: string, does: string, variations: Mistake["variations"]): Mistake {
  return { id, rule: "arrows", does, mend: ARROW_RULE, variations };
}

export const ARROW_MISTAKES: readonly Mistake[] = [
  arrowMistake("arrow-ignored", "ignores the arrows", [ignoring(ARROWS)]),
  ...[...ARROWS].map((arrow) =>
    arrowMistake("arrow-ignored", `ignores the arrow ${arrow}`, [ignoring(arrow)])
  ),
  arrowMistake("arrow-ignored", "ignores the arrows in breaker mode", [
    ignoring(ARROWS, ({ robot }) => robot.breaker),
  ]),
  arrowMistake("arrow-ignored", "ignores an arrow that points at an obstacle", [
    ignoring(ARROWS, ({ robot }) => !robot.isFree(robot.heading)),
    ignoring(
      ARROWS,
      ({ robot }) => robot.tileAt(robot.cell + robot.offsets[robot.heading]) === "#",
    ),
  ]),
  arrowMistake("arrow-wears-off", "follows an arrow for one move only", [{
    usesExtra: true,
    // His heading from before the arrow waits in `extra`, counted from 1.
    afterMove(tile, walk): void {
      if (ARROWS.includes(tile)) return void (walk.extra ||= walk.entry.heading + 1);
      if (walk.extra > 0 && !walk.wasBlocked) walk.robot.heading = walk.extra - 1;
      walk.extra = 0;
    },
  }]),
  arrowMistake("arrow-used-up", "erases an arrow once he has followed it", usingUp(ARROWS)),
  ...["EW", "SN", ...ARROWS].map((arrows) =>
    arrowMistake(
      "arrow-misread",
      `sends him the wrong way at ${[...arrows].join(" and ")}`,
      (arrows.length === 1 ? [1, 2, 3] : [2]).map((quarterTurns) =>
        onEntering(arrows, ({ robot }) => robot.heading = (robot.heading + quarterTurns) % 4)
      ),
    )
  ),
  arrowMistake(
    "arrow-misread",
    "reverses the arrows along with the priorities",
    [opposite, (heading: number) => 3 - heading].map((reverse) =>
      onEntering(ARROWS, ({ robot }) => robot.inverted && (robot.heading = reverse(robot.heading)))
    ),
  ),
  {
    id: "arrow-into-obstacle",
    needsProbes: true,
    rule: "arrows",
    does: "follows an arrow without looking for an obstacle",
    mend: "An arrow only sets his heading. If that way is blocked, he turns as usual.",
    variations: [
      onEntering(ARROWS, (walk) => walk.failsSomehow = !walk.robot.isFree(walk.robot.heading)),
    ],
  },
];

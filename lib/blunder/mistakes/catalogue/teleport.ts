// Mistakes in the teleporters.

import { contains, isOnEdge } from "../../map/map.ts";
import { ignoring, type Mistake, onEntering, type ProgramWalk } from "../mistake.ts";

const JUMP =
  "Entering either T puts him on the other, every time. Arriving does not send him back.";

function isFromFirst({ robot, entry }: ProgramWalk): boolean {
  return entry.cell < robot.cell;
}

/** A partner that is looked for by comparing only one coordinate, or both with "and". */
function wrongPartner(axes: readonly ("row" | "column")[]): Mistake {
  function isInLine({ robot, entry }: ProgramWalk): boolean {
    const entered = robot.positionOf(entry.cell);
    const partner = robot.positionOf(robot.cell);
    return axes.some((axis) => entered[axis] === partner[axis]);
  }
  return {
    id: "teleport-wrong-partner",
    rule: "teleport",
    does: `misses the other T when the two share a ${axes.join(" or a ")}`,
    mend: "Collect every T of every row. The partner is the one whose row or column differs.",
    variations: [
      ignoring("T", isInLine),
      ignoring("T", (walk) => isInLine(walk) && isFromFirst(walk)),
      ignoring("T", (walk) => isInLine(walk) && !isFromFirst(walk)),
      onEntering("T", (walk) => walk.failsSomehow = isInLine(walk)),
    ],
  };
}

export const TELEPORT_MISTAKES: readonly Mistake[] = [
  {
    id: "teleport-ignored",
    rule: "teleport",
    does: "leaves him on the T that he entered",
    mend: JUMP,
    variations: [ignoring("T")],
  },
  {
    id: "teleport-one-way",
    rule: "teleport",
    does: "teleports him from only one of the two T",
    mend: `${JUMP} Two tests in a row, with no "else", undo each other.`,
    variations: [ignoring("T", isFromFirst), ignoring("T", (walk) => !isFromFirst(walk))],
  },
  wrongPartner(["row"]),
  wrongPartner(["column"]),
  wrongPartner(["row", "column"]),
  {
    id: "teleport-once",
    rule: "teleport",
    does: "teleports him only once",
    mend: JUMP,
    variations: [{
      usesExtra: true,
      afterMove(tile, walk): void {
        if (tile !== "T") return;
        if (walk.extra === 1) walk.robot.cell = walk.entry.cell;
        walk.extra = 1;
      },
    }],
  },
  {
    id: "teleport-adds-move",
    rule: "teleport",
    does: "prints an extra move for a teleport",
    mend: "The move into the T is the only one: the jump costs none.",
    variations: [onEntering("T", ({ moves, robot }) => moves.push(robot.heading))],
  },
  {
    id: "teleport-drops-move",
    rule: "teleport",
    does: "does not print the move into a T",
    mend: "Entering a T is a move like any other.",
    variations: [onEntering("T", ({ moves }) => moves.pop())],
  },
  {
    id: "teleport-skipped",
    rule: "teleport",
    does: "skips a teleport that follows another",
    mend: `${JUMP} No flag is needed for that, if a tile acts only as he moves into it.`,
    variations: [true, false].map((lastsOneMove) => ({
      usesExtra: true,
      afterMove(tile, walk): void {
        const isSkipped = tile === "T" && walk.extra === 1;
        if (isSkipped) walk.robot.cell = walk.entry.cell;
        if (tile === "T" || lastsOneMove) walk.extra = Number(tile === "T" && !isSkipped);
      },
    })),
  },
  {
    id: "teleport-swaps-coordinates",
    needsProbes: true,
    rule: "teleport",
    does: "swaps row and column when it teleports him",
    mend: "Store each T in the same order of row and column as his own position.",
    variations: [onEntering("T", (walk) => {
      const { robot, map } = walk;
      const { row, column } = robot.positionOf(robot.cell);
      const mirrored = { row: column, column: row };
      walk.failsSomehow = !contains(map, mirrored) || isOnEdge(map, mirrored);
      if (!walk.failsSomehow) robot.cell = robot.cellAt(mirrored);
    })],
  },
];

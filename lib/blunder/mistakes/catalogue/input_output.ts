// Mistakes in reading the map and in printing the answer.

import { positionOf } from "../../map/map.ts";
import { isAnswerLine, LOOP } from "../../walk/answer.ts";
import { DIRECTIONS } from "../../walk/robot.ts";
import type { Mistake, Variation } from "../mistake.ts";

const ONE_A_LINE = "Print SOUTH, EAST, NORTH or WEST, in capitals, on a line for each move.";

/** A variation that may misread any oblong map, and does if `$` lies beyond its `shorter` side. */
function confusingSides(shorter: "rows" | "columns"): Variation {
  return {
    misreads(map): "surely" | "perhaps" | undefined {
      if (map.rows === map.columns) return undefined;
      const { row, column } = positionOf(map, map.tiles.indexOf("$"));
      return Math.max(row, column) >= map[shorter] ? "surely" : "perhaps";
    },
  };
}

export const INPUT_OUTPUT_MISTAKES: readonly Mistake[] = [
  {
    id: "debugging-on-stdout",
    rule: "format",
    does: "prints debugging on standard output",
    mend: "Every line there counts as a move. Print anything else to standard error.",
    variations: [{ answerIn: (lines) => lines.filter(isAnswerLine) }],
  },
  {
    id: "moves-before-loop",
    rule: "loop",
    does: "prints moves before LOOP",
    mend: "LOOP is the whole answer. Keep the moves in a list, and print them once he arrives.",
    variations: [{ answerIn: (lines) => lines.at(-1) === LOOP ? [LOOP] : lines }],
  },
  {
    id: "last-move-missing",
    rule: "booth",
    does: "does not print the move into the booth",
    mend: "Print that move too, and stop after it.",
    variations: [{ prints: (lines) => lines.slice(0, -1) }],
  },
  {
    id: "move-after-booth",
    rule: "booth",
    does: "prints a move after he has reached the booth",
    mend: "Stop as soon as he enters it.",
    variations: [{ prints: (lines) => [...lines, ...lines.slice(-1)] }],
  },
  {
    id: "move-before-start",
    rule: "start",
    does: "prints SOUTH before his first move",
    mend: "Print a direction only when he moves.",
    variations: [{ prints: (lines) => [DIRECTIONS[0], ...lines] }],
  },
  {
    id: "prints-heading",
    rule: "obstacles",
    does: "prints his heading from before a turn",
    mend: "Print the direction in which he really moves, once the turn is settled.",
    variations: [
      { afterMove: (_, { moves, before }) => moves.splice(-1, 1, before.heading) },
      {
        afterMove: (_, { moves, before, wasBlocked }) =>
          wasBlocked && moves.splice(-1, 0, before.heading),
      },
    ],
  },
  {
    id: "prints-heading",
    rule: "arrows",
    does: "prints an arrow's direction for the move that enters it",
    mend: "Print the direction in which he moved, before the arrow changes his heading.",
    variations: [{ afterMove: (_, { moves, robot }) => moves.splice(-1, 1, robot.heading) }],
  },
  {
    id: "output-format",
    rule: "format",
    does: "does not spell the moves as the puzzle does",
    mend: ONE_A_LINE,
    variations: [
      { prints: (lines) => lines.map((line) => line[0]) },
      { prints: (lines) => lines.map((line) => line.toLowerCase()) },
      { prints: (lines) => lines.map((line) => line[0] + line.slice(1).toLowerCase()) },
    ],
  },
  {
    id: "output-format",
    rule: "format",
    does: "prints all the moves on one line",
    mend: ONE_A_LINE,
    variations: ["", " ", ",", ", "].map((gap) => ({ prints: (lines) => [lines.join(gap)] })),
  },
  {
    id: "blanks-dropped",
    needsProbes: true,
    rule: "format",
    does: "loses the spaces when it reads the map",
    mend: "A space is a cell. Read each row as a whole line, not as a word.",
    variations: [{
      misreads({ tiles }): "surely" | "perhaps" | undefined {
        if (!tiles.includes(" ")) return undefined;
        return / {3}.*\$/.test(tiles) ? "surely" : "perhaps";
      },
    }],
  },
  {
    id: "rows-columns-swapped",
    needsProbes: true,
    rule: "format",
    does: "mixes up the numbers of rows and columns",
    mend: "The first line is ROWS COLUMNS. Read ROWS lines, each of COLUMNS characters.",
    variations: [confusingSides("columns"), confusingSides("rows")],
  },
];

// Tiles that change more than their rule says: each tile, with each part of his state.

import type { Rule } from "../../rules.ts";
import type { Robot } from "../../walk/robot.ts";
import { type Mistake, NORMAL, onEntering, REVERSED } from "../mistake.ts";

type Part = "heading" | "breaker" | "inverted";

/** A kind of tile, the part of his state that it rightly changes, and all that it should do. */
const KINDS: readonly { tiles: string; rule: Rule; owns?: Part; when: string; only: string }[] = [
  { tiles: "@", rule: "start", when: "he crosses @", only: "After the start, @ is a blank." },
  {
    tiles: "SENW",
    rule: "arrows",
    owns: "heading",
    when: "he enters an arrow",
    only: "An arrow changes only his heading.",
  },
  {
    tiles: "I",
    rule: "inverter",
    owns: "inverted",
    when: "he enters an I",
    only: "An I changes only the priorities.",
  },
  {
    tiles: "B",
    rule: "beer",
    owns: "breaker",
    when: "he enters a B",
    only: "A B changes only breaker mode.",
  },
  { tiles: "X", rule: "beer", when: "he breaks an X", only: "Breaking an X changes only the map." },
  { tiles: "T", rule: "teleport", when: "he teleports", only: "A T changes only his cell." },
];

const EFFECTS: readonly { part: Part; does: string; ways: ((robot: Robot) => void)[] }[] = [
  { part: "breaker", does: "ends breaker mode", ways: [(robot) => robot.breaker = false] },
  {
    part: "breaker",
    does: "switches breaker mode",
    ways: [(robot) => robot.breaker = !robot.breaker],
  },
  { part: "inverted", does: "restores the priorities", ways: [(robot) => robot.inverted = false] },
  {
    part: "inverted",
    does: "reverses the priorities",
    ways: [(robot) => robot.inverted = !robot.inverted],
  },
  {
    part: "heading",
    does: "changes his heading",
    ways: [
      ...NORMAL.map((heading) => (robot: Robot) => robot.heading = heading),
      (robot) => robot.heading = (robot.inverted ? REVERSED : NORMAL)[0],
    ],
  },
];

export const SIDE_EFFECTS: readonly Mistake[] = KINDS.flatMap(({ tiles, rule, owns, when, only }) =>
  EFFECTS.filter(({ part }) => part !== owns).map(({ does, ways }) => ({
    id: "tile-side-effect",
    rule,
    does: `${does} when ${when}`,
    mend: `${only} If the tiles are cases of a switch, look for a missing break.`,
    variations: ways.map((way) => onEntering(tiles, ({ robot }) => way(robot))),
  }))
);

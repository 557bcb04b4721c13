import { bordered } from "./edit.ts";
import type { CityMap } from "./map.ts";

/** A small map that shows one rule. */
interface RuleMap {
  readonly title: string;
  readonly rule: string;
  readonly map: CityMap;
}

/** One map for each of the nine rules, and one for a loop. The judge starts with these. */
export const GALLERY: readonly RuleMap[] = [
  {
    title: "Start",
    rule: "He starts on @, heading south. Afterwards @ is a blank.",
    map: bordered([
      "E  $",
      "@#  ",
      "N   ",
    ]),
  },
  {
    title: "Booth",
    rule: "He stops on the booth, $, even with open road ahead.",
    map: bordered([
      "@   ",
      "E $ ",
      "    ",
    ]),
  },
  {
    title: "Obstacles",
    rule: "# and X are obstacles.",
    map: bordered([
      "@  X",
      "X   ",
      " #$ ",
    ]),
  },
  {
    title: "Priorities",
    rule: "When blocked he takes the first free of south, east, north, west, whatever his heading.",
    map: bordered([
      "    ",
      "@  #",
      "# $ ",
    ]),
  },
  {
    title: "Arrows",
    rule: "Entering S, E, N or W sets his heading.",
    map: bordered([
      "@S W",
      " $  ",
      "E  N",
    ]),
  },
  {
    title: "Inverter",
    rule: "I reverses the priorities, at once, and the next I restores them. It does not turn him.",
    map: bordered([
      "  @ ",
      "I I ",
      "$ # ",
    ]),
  },
  {
    title: "Beer",
    rule: "B switches breaker mode on or off. In breaker mode he walks through X and destroys it.",
    map: bordered([
      "@ $ ",
      "B   ",
      "XXBX",
    ]),
  },
  {
    title: "Teleport",
    rule: "Entering a T puts him on the other, at no extra move and with nothing else changed.",
    map: bordered([
      "@# T",
      "T#  ",
      " # $",
    ]),
  },
  {
    title: "Blank",
    rule: "A space is a blank: he keeps his heading, though south may be free.",
    map: bordered([
      "@  $",
      "#   ",
      "    ",
    ]),
  },
  {
    title: "Loop",
    rule: "The same cell, heading, mode and priorities, with no X broken in between, is a LOOP.",
    map: bordered([
      "@  $",
      "S W ",
      "E N ",
    ]),
  },
];

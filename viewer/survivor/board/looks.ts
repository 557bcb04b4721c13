// How each species is drawn. Shape and colour both differ, so neither has to be told apart alone.

import { SPECIES } from "../../../lib/survivor/scenario/species.ts";
import type { Theme } from "../../shared/theme.ts";

/** Paths on a grid of 24 by 24. */
export interface Look {
  readonly colour: string;
  readonly outline: string;
  /** Eyes and markings, in `INK`. */
  readonly face: string;
}

export const INK = "#16181f";

const dot = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

const MANE = Array.from({ length: 20 }, (_, i) => {
  const radius = i % 2 ? 8.6 : 12;
  const angle = i * Math.PI / 10;
  return `${(12 + radius * Math.sin(angle)).toFixed(1)} ${
    (12 - radius * Math.cos(angle)).toFixed(1)
  }`;
});
const EYES = dot(8.6, 11, 1.3) + dot(15.4, 11, 1.3);
const WOLF_FACE = "M6.5 11l4 1.6-3 1zm11 0-4 1.6 3 1zM10.3 18h3.4L12 20.3z";

const SHAPES = {
  stone: { outline: "M2 15 5 7l7-3 8 4 2 8-4 5H6z", face: "M12 8l2 4-2 3 1 3-2.3-3 2-3z" },
  lion: { outline: `M${MANE.join("L")}z`, face: `${EYES}M10 14h4l-2 2.8z` },
  bear: {
    outline: dot(12, 13, 9.5) + dot(5, 5.5, 4) + dot(19, 5.5, 4),
    face: EYES + dot(12, 16, 2.1),
  },
  wolf: { outline: "M3 1l6 5h6l6-5 1 12-10 10.5L2 13z", face: WOLF_FACE },
  jackal: { outline: "M0 2l9 4h6l9-4-3 9-9 12.5L3 11z", face: WOLF_FACE },
  dire: { outline: "M3 1l6 5h6l6-5v9l2 5-6 7.5H7L1 15l2-5z", face: WOLF_FACE },
  fox: { outline: "M7 0l4 7h2l4-7 2 9 5 4-12 10L0 13l5-4z", face: WOLF_FACE },
};

/**
 * After the palette of Okabe and Ito: the built-in species' colours, then two more. New species take
 * them from the end.
 */
const COLOURS: Record<Theme, readonly string[]> = {
  light: ["#8b919c", "#e69f00", "#c9510a", "#45a8e0", "#009e73", "#cc79a7", "#a8a400", "#4468f2"],
  dark: ["#9aa1ad", "#f0ad1d", "#e5661c", "#62bdf0", "#1fbb8e", "#de8fbb", "#f0e442", "#f4f5fa"],
};
const BUILT_IN_SHAPES = ["stone", "lion", "bear", "jackal", "wolf", "dire"] as const;
const NEW_SHAPES = ["fox", "wolf", "jackal", "dire"] as const;

/** The look of each species of a roster. A built-in species looks the same in any. */
export function looksOf(roster: readonly { name: string }[], theme: Theme): Look[] {
  const colours = COLOURS[theme];
  let newcomers = 0;
  return roster.map(({ name }) => {
    const builtIn = SPECIES.findIndex((species) => species.name === name);
    if (builtIn >= 0) return { colour: colours[builtIn], ...SHAPES[BUILT_IN_SHAPES[builtIn]] };
    // Once every colour has been used, they are used again with another shape.
    const shape = NEW_SHAPES[Math.floor(newcomers / colours.length) % NEW_SHAPES.length];
    const colour = colours.at(-1 - newcomers++ % colours.length)!;
    return { colour, ...SHAPES[shape] };
  });
}

/** The look of a wolf whose species is not told. */
export const ANY_WOLF: Look = { colour: "#8b919c", ...SHAPES.wolf };

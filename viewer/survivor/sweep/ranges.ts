// The settings that can be swept, which are those with numbers, and a first range for each.

import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { boardOf, type Setup } from "../../../lib/survivor/scenario/setup.ts";
import { ATTACKS, USUAL_COUNT } from "../../../lib/survivor/scenario/species.ts";

/** Evenly spaced values of one setting. */
export interface Range {
  /** As `survivor compare --vary` has it. */
  readonly key: string;
  readonly from: number;
  readonly to: number;
  readonly points: number;
}

const POINTS = 7;

function around(key: string, value: number, most: number): Range {
  return { key, from: Math.ceil(value / 2), to: Math.min(2 * value, most), points: POINTS };
}

/** A range for each of a setup's settings. The last species' attacks come first. */
export function firstRanges(setup: Required<Setup>): Range[] {
  const { species, turns, programmedCount = USUAL_COUNT } = setup.scenario;
  const { width, height } = boardOf(setup);
  return [
    ...species.toReversed().flatMap(({ name, count, attack }) => [
      ...ATTACKS.flatMap((swept) => {
        const rest = ATTACKS.reduce(
          (sum, each) => each === swept ? sum : sum + (attack[each] ?? 0),
          0,
        );
        // A species' only attack is always played, whatever its weight.
        if (rest === 0) return [];
        return [{
          key: `${name}.attack.${swept}`,
          from: 0,
          to: 6 * Math.ceil(rest / 2),
          points: POINTS,
        }];
      }),
      around(`${name}.count`, count, LIMITS.animals),
    ]),
    ...setup.programs.length > 0
      ? [around("programmedCount", programmedCount, LIMITS.animals)]
      : [],
    around("side", width, LIMITS.side),
    around("width", width, LIMITS.side),
    around("height", height, LIMITS.side),
    around("turns", turns, LIMITS.turns),
  ];
}

/** A range's values: whole, rising, and each once. */
export function valuesOf({ from, to, points }: Range): number[] {
  const values = Array.from(
    { length: points },
    (_, i) => Math.round(from + (to - from) * i / (points - 1)),
  );
  return [...new Set(values)].sort((a, b) => a - b);
}

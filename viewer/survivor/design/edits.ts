// The changes that the lab's controls make to a scenario.

import type { Scenario } from "../../../lib/survivor/scenario/scenario.ts";
import {
  type Attack,
  ATTACKS,
  nameKey,
  type Species,
  type Weights,
} from "../../../lib/survivor/scenario/species.ts";

/** `name`, or the first of `name-2`, `name-3`... that is not taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  let candidate = name;
  for (let n = 2; keys.has(nameKey(candidate)); n++) candidate = `${name}-${n}`;
  return candidate;
}

/** The scenario with the species at `index` replaced or, given none, removed. */
export function withSpecies(
  scenario: Scenario,
  index: number,
  ...species: [Species] | []
): Scenario {
  return { ...scenario, species: scenario.species.toSpliced(index, 1, ...species) };
}

/** How often an attack is picked, in whole per cent. */
export function percentOf(weights: Weights, attack: Attack): number {
  const total = ATTACKS.reduce((sum, each) => sum + (weights[each] ?? 0), 0);
  return Math.round(100 * (weights[attack] ?? 0) / total);
}

/** An attack in words: "25% rock, 75% paper". */
export function describeAttack(weights: Weights): string {
  const played = ATTACKS.filter((attack) => weights[attack]);
  return played.map((attack) => `${percentOf(weights, attack)}% ${attack}`).join(", ");
}

/** Weights that give `attack` that per cent, and share the rest as the other two did. */
export function withPercent(weights: Weights, attack: Attack, percent: number): Weights {
  const [a, b] = ATTACKS.filter((each) => each !== attack);
  const [weightA = 0, weightB = 0] = [weights[a], weights[b]];
  const first = Math.round(
    (100 - percent) * (weightA + weightB > 0 ? weightA / (weightA + weightB) : 0.5),
  );
  return { [attack]: percent, [a]: first, [b]: 100 - percent - first };
}

// A game numbers its animals from 0, one species after another.

import type { Entrant } from "./setup.ts";

/** The species of a game's animal, and its number within that species, from 0. */
export function identify(
  roster: readonly Entrant[],
  animal: number,
): { species: number; number: number } {
  let species = 0;
  let number = animal;
  while (number >= roster[species].count) number -= roster[species++].count;
  return { species, number };
}

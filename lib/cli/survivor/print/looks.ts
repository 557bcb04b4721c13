import type { Entrant } from "../../../survivor/scenario/setup.ts";

const COLOURS = ["white", "yellow", "green", "magenta", "cyan", "blue"] as const;

/** A colour that a terminal has for both text and background, plain or bright. */
export type Colour = typeof COLOURS[number] | `${typeof COLOURS[number]}Bright`;

/** How a species is drawn. The letter tells it apart where colour does not. */
export interface Look {
  readonly letter: string;
  readonly colour: Colour;
}

/** The colour of a species. Red is kept for fights. */
export function colourOf(species: number): Colour {
  const colour = COLOURS[species % COLOURS.length];
  return Math.floor(species / COLOURS.length) % 2 === 0 ? colour : `${colour}Bright`;
}

/**
 * Gives each species a colour, and a letter of its own while they last, from its name if it can.
 */
export function looksOf(roster: readonly Entrant[]): Look[] {
  const free = new Set("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
  return roster.map(({ name }, species) => {
    const wishes = [name[0].toLowerCase(), name[0].toUpperCase(), ...name.match(/\b\w/g) ?? []];
    const letter = [...wishes, ...name, ...free].find((letter) => free.has(letter)) ?? "+";
    free.delete(letter);
    return { letter, colour: colourOf(species) };
  });
}

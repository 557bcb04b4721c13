import { InputError, within } from "../../input_error.ts";
import { closest, suggest } from "../../suggest.ts";
import { quote } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import { isObject, readFields } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { type Offset, tidyRoute } from "./route.ts";

/** What an animal picks in a fight. */
export type Attack = "rock" | "paper" | "scissors";

/** The attacks. Each beats the one before it, and the first beats the last. */
export const ATTACKS: readonly Attack[] = ["rock", "paper", "scissors"];

/**
 * How often each attack is picked, relative to the others. One that is left out is never picked.
 */
export type Weights = { readonly [A in Attack]?: number };

/** A route such as `"S4 E4"`, `"teleport"`, or offsets of which one is drawn each turn. */
export type Move = string | { readonly anyOf: readonly Offset[] };

/** A species, as an entry of a scenario with nothing left out. */
export interface Species {
  /** What it is called. No two in a scenario share a name, whatever their case. */
  readonly name: string;
  /** How many animals it starts with. */
  readonly count: number;
  /** How its animals move. */
  readonly move: Move;
  /** How its animals fight. */
  readonly attack: Weights;
}

/** The animals of a species that does not say otherwise. */
export const USUAL_COUNT = 100;

/** The six built-in species. */
export const SPECIES: readonly Species[] = [
  { name: "stone", move: ".", attack: { rock: 1 } },
  { name: "lion", move: "S E", attack: { paper: 1, scissors: 1 } },
  { name: "bear", move: "S4 E4 N4 W4", attack: { paper: 1 } },
  { name: "sweeper-wolf", move: "S E81", attack: { rock: 1, paper: 1, scissors: 1 } },
  { name: "stone-wolf", move: ".", attack: { rock: 1, paper: 1, scissors: 3 } },
  { name: "bear-wolf", move: "S4 E4 N4 W4", attack: { rock: 3, paper: 1, scissors: 1 } },
].map(({ name, move, attack }) => ({ name, count: USUAL_COUNT, move, attack }));

function readOffset(value: unknown): Offset {
  if (!Array.isArray(value) || value.length !== 2) {
    throw new InputError('Each move of "anyOf" must be a pair [dx, dy], as in [[1, 0], [0, -1]].');
  }
  const bounds = { name: 'An offset of "anyOf"', min: -LIMITS.animals, max: LIMITS.animals };
  // Adding zero turns -0 into 0, which is how JSON writes it.
  return [checkWholeNumber(value[0], bounds) + 0, checkWholeNumber(value[1], bounds) + 0];
}

function readMove(value: unknown): Move {
  if (typeof value === "string") {
    if (value.trim().toLowerCase() === "teleport") return "teleport";
    if (closest(value, ["teleport"])) {
      throw new InputError(`There is no move ${quote(value)}. Did you mean "teleport"?`);
    }
    return tidyRoute(value);
  }
  const anyOf = isObject(value) && readFields(value, ["anyOf"]).anyOf;
  if (Array.isArray(anyOf) && anyOf.length > 0) return { anyOf: Array.from(anyOf, readOffset) };
  throw new InputError(
    '"move" must be a route such as "S E", "teleport", or {"anyOf": [[1, 0], [0, -1]]}.',
  );
}

function readWeights(value: unknown): Weights {
  if (typeof value === "string") return readWeights({ [value]: 1 });
  if (!isObject(value)) {
    throw new InputError('"attack" must give weights, as in {"scissors": 3, "rock": 1}.');
  }
  const given = readFields(value, ATTACKS);
  const weights: { [A in Attack]?: number } = {};
  for (const attack of ATTACKS) {
    const weight = given[attack] === undefined ? 0 : given[attack];
    if (typeof weight !== "number" || !(weight >= 0 && weight < Infinity)) {
      throw new InputError(`The weight of ${attack} must be a number, 0 or more, without quotes.`);
    }
    if (weight > 0) weights[attack] = weight;
  }
  if (Object.keys(weights).length > 0) return weights;
  throw new InputError('"attack" needs a weight above 0 for rock, paper or scissors.');
}

/** What two names that count as the same have in common. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}

/** Reads an entry of a scenario: a built-in name, or an object, which may change a built-in. */
export function readSpecies(entry: unknown): Species {
  if (typeof entry === "string") return readSpecies({ name: entry });
  if (!isObject(entry)) throw new InputError('It must be a name such as "lion", or an object.');
  const fields = readFields(entry, ["name", "count", "move", "attack"]);
  const name = typeof fields.name === "string" ? fields.name.trim() : "";
  if (name === "") throw new InputError('It needs a "name", which is text.');

  const builtIn = SPECIES.find((species) => species.name === nameKey(name));
  const { count = USUAL_COUNT, move = builtIn?.move, attack = builtIn?.attack } = fields;
  if (move === undefined && attack === undefined) {
    const mend = suggest(name, SPECIES.map((species) => species.name));
    throw new InputError(
      `There is no species ${quote(name)}. ${mend} A new one needs "move" and "attack".`,
    );
  }
  return within(quote(name), () => ({
    name: builtIn?.name ?? name,
    count: checkWholeNumber(count, { name: '"count"', min: 1, max: LIMITS.animals }),
    move: readMove(move),
    attack: readWeights(attack),
  }));
}

/** Writes a species on one line, ready to paste into a scenario's list. */
export function formatSpecies(species: Species): string {
  const { name, count, move, attack } = species;
  const moveText = typeof move === "string"
    ? `"${move}"`
    : `{ "anyOf": [${move.anyOf.map(([dx, dy]) => `[${dx}, ${dy}]`).join(", ")}] }`;
  const weights = Object.entries(attack).map(([key, weight]) => `"${key}": ${weight}`).join(", ");
  return `{ "name": ${JSON.stringify(name)}, "count": ${count}, "move": ${moveText}, ` +
    `"attack": { ${weights} } }`;
}

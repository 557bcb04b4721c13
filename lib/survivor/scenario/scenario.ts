import { InputError, within } from "../../input_error.ts";
import { suggest } from "../../suggest.ts";
import { formatCount, printable, quote } from "../../text.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import { isObject, parseJson, readFields } from "./json.ts";
import { LIMITS } from "./limits.ts";
import {
  formatSpecies,
  nameKey,
  readSpecies,
  SPECIES,
  type Species,
  USUAL_COUNT,
} from "./species.ts";

/** A board, a number of turns and the species that play. It is plain data, as in its JSON file. */
export interface Scenario {
  /** Cells from west to east. "auto" grows with the number of wolves: see `boardOf`. */
  readonly width: number | "auto";
  /** Cells from north to south, or "auto". */
  readonly height: number | "auto";
  /** How long a game lasts. */
  readonly turns: number;
  /** Whether animals see every species but stone, lion and bear as "wolf". The default is no. */
  readonly anonymous?: boolean;
  /** The animals of each programmed species. The default is 100. */
  readonly programmedCount?: number;
  /** The species, in the order that results list them. */
  readonly species: readonly Species[];
}

const USUAL = { width: 82, height: 82, turns: 1000 };

/** The built-in scenarios. `classic` is the default. */
export const SCENARIOS: Readonly<Record<"classic" | "original" | "wild" | "contest", Scenario>> = {
  classic: { ...USUAL, species: SPECIES.slice(0, 6) },
  original: { ...USUAL, species: SPECIES.slice(0, 4) },
  wild: { ...USUAL, species: SPECIES.slice(0, 3) },
  contest: {
    ...USUAL,
    width: "auto",
    height: "auto",
    anonymous: true,
    species: SPECIES.slice(0, 3),
  },
};

/** The built-in scenario of that name, whatever its case, if there is one. */
export function builtInScenario(name: string): Scenario | undefined {
  return Object.entries(SCENARIOS).find(([key]) => key === name.trim().toLowerCase())?.[1];
}

/** Whether any species of a scenario moves by chance, and not along a route. */
export function hasRandomMoves({ species }: Scenario): boolean {
  return species.some(({ move }) => typeof move !== "string" || move === "teleport");
}

function checkSpeciesCount(count: number): void {
  if (count <= LIMITS.species) return;
  throw new InputError(
    `There are ${formatCount(count)} species, and a game may have ${LIMITS.species} at most.`,
  );
}

/** Refuses species that cannot play together: too many, too many animals, or a shared name. */
export function checkRoster(
  roster: readonly { name: string; count: number; file?: string }[],
): void {
  checkSpeciesCount(roster.length);
  const animals = roster.reduce((sum, { count }) => sum + count, 0);
  if (animals > LIMITS.animals) {
    const limit = formatCount(LIMITS.animals);
    throw new InputError(
      `There are ${formatCount(animals)} animals, and a game may have ${limit} at most.`,
    );
  }
  const files = new Map<string, string | undefined>();
  for (const { name, file } of roster) {
    if (files.has(nameKey(name))) {
      const named = [files.get(nameKey(name)), file].flatMap((each) => each ? printable(each) : []);
      const where = named.length > 0 ? ` (${named.join(", ")})` : "";
      throw new InputError(`Two species are named ${quote(name)}${where}. Rename or remove one.`);
    }
    files.set(nameKey(name), file);
  }
}

function readSide(value: unknown, name: string): number | "auto" {
  if (typeof value === "string" && value.trim().toLowerCase() === "auto") return "auto";
  return checkWholeNumber(value, { name, min: 1, max: LIMITS.side });
}

/** Reads a scenario from data in the shape of its JSON file, and fills in what that leaves out. */
export function readScenario(data: unknown): Scenario {
  const example = 'as in {"species": ["stone", "lion"]}';
  if (!isObject(data)) throw new InputError(`A scenario must be an object, ${example}.`);
  if ("move" in data && !("species" in data)) {
    throw new InputError('This is one species. A scenario lists it: {"species": ["lion", {...}]}.');
  }
  const { width, height, turns, anonymous = false, programmedCount = USUAL_COUNT, species } = {
    ...USUAL,
    ...readFields(data, ["width", "height", "turns", "anonymous", "programmedCount", "species"]),
  };
  if (!Array.isArray(species)) {
    throw new InputError(`A scenario needs a list of species, ${example}.`);
  }
  if (typeof anonymous !== "boolean") {
    throw new InputError('"anonymous" must be true or false, without quotes.');
  }
  checkSpeciesCount(species.length);
  const count = checkWholeNumber(programmedCount, {
    name: '"programmedCount"',
    min: 1,
    max: LIMITS.animals,
  });
  const scenario = {
    width: readSide(width, '"width"'),
    height: readSide(height, '"height"'),
    turns: checkWholeNumber(turns, { name: '"turns"', min: 1, max: LIMITS.turns }),
    // These two are left out at their defaults, so that equal scenarios are equal data.
    ...anonymous && { anonymous },
    ...count !== USUAL_COUNT && { programmedCount: count },
    species: Array.from(
      species,
      (entry, i) => within(`species ${i + 1}`, () => readSpecies(entry)),
    ),
  };
  checkRoster(scenario.species);
  return scenario;
}

/**
 * Reads a scenario: the JSON of its file, or a built-in name.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { survivor } from "@gridgames/gridgames";
 *
 * const scenario = survivor.parseScenario('{"turns": 50, "species": ["stone", "Lion"]}');
 * assert.equal(scenario.width, 82);
 * assert.equal(scenario.species[1].move, "S E");
 * ```
 */
export function parseScenario(text: string): Scenario {
  if (typeof text !== "string") throw new InputError("A scenario to parse must be text.");
  if (text.length > LIMITS.megabytes * 2 ** 20) {
    throw new InputError(`A scenario may be ${LIMITS.megabytes} MB at most.`);
  }
  const name = text.trim();
  if (!/^[a-z][\w-]*$/i.test(name)) return readScenario(parseJson(text));
  const scenario = builtInScenario(name);
  if (scenario) return scenario;
  const mend = suggest(name, Object.keys(SCENARIOS));
  throw new InputError(`There is no scenario ${quote(name)}. ${mend}`);
}

/** Writes a scenario as the JSON of its file, a line a species. */
export function formatScenario(scenario: Scenario): string {
  const { species, ...settings } = readScenario(scenario);
  const lines = Object.entries(settings).map(([key, value]) =>
    `"${key}": ${JSON.stringify(value)},`
  );
  const entries = species.map((each) => `\n    ${formatSpecies(each)}`).join(",");
  return `{\n  ${lines.join("\n  ")}\n  "species": [${entries}\n  ]\n}\n`;
}

import { InputError, within } from "../input_error.ts";
import { checkFields, type Fields } from "../link.ts";
import { isSameData } from "../same_data.ts";
import { parseSeed } from "../seed.ts";
import { parseWholeNumber } from "../whole_number.ts";
import { LIMITS } from "./scenario/limits.ts";
import { parseScenario, type Scenario, SCENARIOS } from "./scenario/scenario.ts";
import { SPECIES } from "./scenario/species.ts";

/** A programmed species as a link names it. A link never carries code. */
export interface LinkedProgram {
  readonly name: string;
  /** Tells its code from other code of that name. Typed links, and those of 0.1.0, have none. */
  readonly digest: string | undefined;
}

/** What a link to the viewer's lab holds. */
export interface LabLink {
  readonly scenario: Scenario;
  readonly seed: number;
  /** The game on the board, counted from 1. */
  readonly game: number;
  /** The length of the tournament, once one has been asked for. */
  readonly games: number | undefined;
  /** The programmed species, in the order that they play in. */
  readonly programs: readonly LinkedProgram[];
}

const VERSION = "1";

/** Programs are named after files, so no name holds this. */
const SEPARATOR = "/";

/** The name of the built-in scenario that this is, if it is one. */
export function builtInName(scenario: Scenario): string | undefined {
  return Object.entries(SCENARIOS).find(([, builtIn]) => isSameData(builtIn, scenario))?.[0];
}

function shortText(scenario: Scenario): string {
  const species = scenario.species.map((entry) =>
    SPECIES.some((builtIn) => isSameData(builtIn, entry)) ? entry.name : entry
  );
  return builtInName(scenario) ?? JSON.stringify({ ...scenario, species });
}

/** The fields of a link. The scenario is last, so that a link that was cut short is refused. */
export function formatLab({ scenario, seed, game, games, programs }: LabLink): Fields {
  const digests = programs.map(({ digest }) => digest);
  return {
    v: VERSION,
    seed: String(seed),
    game: game === 1 ? undefined : String(game),
    games: games?.toString(),
    programs: programs.map(({ name }) => name).join(SEPARATOR) || undefined,
    digests: digests.some(Boolean) ? digests.join(SEPARATOR) : undefined,
    scenario: shortText(scenario),
  };
}

function parsePrograms({ programs, digests }: Fields): LinkedProgram[] {
  const names = programs ? [...new Set(programs.split(SEPARATOR))] : [];
  const given = digests?.split(SEPARATOR) ?? names.map(() => "");
  if (given.length !== names.length || !given.every((digest) => /^([\da-f]{16})?$/.test(digest))) {
    throw new InputError("its digests do not fit its programs. Copy the whole of it again.");
  }
  return names.map((name, i) => ({ name, digest: given[i] || undefined }));
}

/** Reads the fields of a link. One with a version needs its `scenario`; one typed without may omit any. */
export function parseLab(fields: Fields): LabLink {
  const { v, scenario = v === undefined ? "classic" : undefined } = fields;
  const { seed = "1", game = "1", games } = fields;
  if (v && v !== VERSION) throw new InputError("This link is from a newer release of the viewer.");
  checkFields(fields, ["v", "seed", "game", "games", "programs", "digests", "scenario"]);
  const count = (text: string, name: string): number =>
    parseWholeNumber(text, { name, min: 1, max: LIMITS.games });
  return within("This link is damaged", () => {
    if (scenario === undefined) {
      throw new InputError("it is cut short. Copy the whole of it again.");
    }
    return {
      scenario: parseScenario(scenario),
      seed: parseSeed(seed),
      game: count(game, "The game"),
      games: games === undefined ? undefined : count(games, "The number of games"),
      programs: parsePrograms(fields),
    };
  });
}

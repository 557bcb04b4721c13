import { InputError, within } from "../input_error.ts";
import { checkFields, type Fields } from "../link.ts";
import { isSameData } from "../same_data.ts";
import { parseSeed } from "../seed.ts";
import { parseWholeNumber } from "../whole_number.ts";
import { LIMITS } from "./scenario/limits.ts";
import { parseScenario, type Scenario, SCENARIOS } from "./scenario/scenario.ts";
import { SPECIES } from "./scenario/species.ts";

/** What a link to the viewer's lab holds. */
export interface Lab {
  readonly scenario: Scenario;
  readonly seed: number;
  /** The game on the board, counted from 1. */
  readonly game: number;
  /** The length of the tournament, once one has been asked for. */
  readonly games: number | undefined;
  /** The programmed species that play, by name alone: a link never carries code. */
  readonly programs: readonly string[];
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
export function formatLab({ scenario, seed, game, games, programs }: Lab): Fields {
  return {
    v: VERSION,
    seed: String(seed),
    game: game === 1 ? undefined : String(game),
    games: games?.toString(),
    programs: programs.join(SEPARATOR) || undefined,
    scenario: shortText(scenario),
  };
}

/** Reads the fields of a link. One with a version needs its `scenario`; one typed without may omit any. */
export function parseLab(fields: Fields): Lab {
  const { v, scenario = v === undefined ? "classic" : undefined } = fields;
  const { seed = "1", game = "1", games, programs } = fields;
  if (v && v !== VERSION) throw new InputError("This link is from a newer release of the viewer.");
  checkFields(fields, ["v", "seed", "game", "games", "programs", "scenario"]);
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
      programs: programs ? [...new Set(programs.split(SEPARATOR))] : [],
    };
  });
}

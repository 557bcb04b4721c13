import { InputError } from "../../input_error.ts";
import { checkSeed } from "../../seed.ts";
import { checkWholeNumber } from "../../whole_number.ts";
import { isObject } from "./json.ts";
import { LIMITS } from "./limits.ts";
import type { Program } from "../programs/program.ts";
import { checkRoster, readScenario, type Scenario } from "./scenario.ts";
import { USUAL_COUNT } from "./species.ts";

/** All that decides a series of games. It is plain data, fit to send to a worker. */
export interface Setup {
  /** The board and its species. */
  readonly scenario: Scenario;
  /** A whole number up to 2^53 - 1. */
  readonly seed: number;
  /** Programmed species, which play after those of the scenario. */
  readonly programs?: readonly Program[];
}

/** A species of either kind, as results list it. */
export interface Entrant {
  /** What it is called. */
  readonly name: string;
  /** How many animals it starts with. */
  readonly count: number;
}

/** The name of a programmed species: that of its file, without folder or extension. */
export function programName(file: string): string {
  return file.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/s, "");
}

/** Every species of a setup. Results know a species by its index in this list. */
export function rosterOf({ scenario, programs = [] }: Setup): Entrant[] {
  return [
    ...scenario.species.map(({ name, count }) => ({ name, count })),
    ...programs.map(({ file }) => ({ name: programName(file), count: USUAL_COUNT })),
  ];
}

/** Returns a setup with nothing left out, or refuses it. */
export function checkSetup(setup: Setup): Required<Setup> {
  if (!isObject(setup)) throw new InputError("A setup must be an object: { scenario, seed }.");
  const { programs = [] } = setup;
  const isProgram = (program: Program): boolean =>
    typeof program?.file === "string" && typeof program.source === "string";
  if (!Array.isArray(programs) || !programs.every(isProgram)) {
    throw new InputError('"programs" must be a list of { file, source }, both text.');
  }
  const checked = { scenario: readScenario(setup.scenario), seed: checkSeed(setup.seed), programs };
  const first = checked.scenario.species.length;
  checkRoster(rosterOf(checked).map((each, i) => ({ ...each, file: programs[i - first]?.file })));
  return checked;
}

/** Returns `value` if it can number or count games, and refuses it otherwise. */
export function checkGames(value: unknown, name: string): number {
  return checkWholeNumber(value, { name, min: 1, max: LIMITS.games });
}

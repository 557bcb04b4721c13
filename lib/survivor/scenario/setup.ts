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

/** What a programmed species is called. */
export function entryName({ file, name }: Pick<Program, "file" | "name">): string {
  return name ?? programName(file);
}

/** Every species of a setup. Results know a species by its index in this list. */
export function rosterOf({ scenario, programs = [] }: Omit<Setup, "seed">): Entrant[] {
  return [
    ...scenario.species.map(({ name, count }) => ({ name, count })),
    ...programs.map((program) => ({
      name: entryName(program),
      count: scenario.programmedCount ?? USUAL_COUNT,
    })),
  ];
}

/** How a species looks to animals. */
export interface Appearance {
  /** Its name, which is "wolf" for each wolf of an anonymous scenario. */
  readonly name: string;
  /** Whether it is any species but the scenario's stone, lion and bear. */
  readonly isWolf: boolean;
}

/** How each species of a setup's roster looks to animals. */
export function appearancesOf(setup: Omit<Setup, "seed">): Appearance[] {
  const { species, anonymous } = setup.scenario;
  return rosterOf(setup).map(({ name }, i) => {
    const isWolf = i >= species.length || !["stone", "lion", "bear"].includes(name);
    return { name: isWolf && anonymous ? "wolf" : name, isWolf };
  });
}

/** The size of a setup's board. A side of "auto" is the contest's: round(20·√(wolves + 3)). */
export function boardOf(setup: Omit<Setup, "seed">): { width: number; height: number } {
  const { width, height } = setup.scenario;
  const wolves = appearancesOf(setup).filter(({ isWolf }) => isWolf).length;
  const side = Math.round(20 * Math.sqrt(wolves + 3));
  return { width: width === "auto" ? side : width, height: height === "auto" ? side : height };
}

/** Returns a setup with nothing left out, or refuses it. */
export function checkSetup(setup: Setup): Required<Setup> {
  if (!isObject(setup)) throw new InputError("A setup must be an object: { scenario, seed }.");
  const { programs = [] } = setup;
  const isProgram = (program: Program): boolean =>
    typeof program?.file === "string" && typeof program.source === "string" &&
    typeof entryName(program) === "string";
  if (!Array.isArray(programs) || !programs.every(isProgram)) {
    throw new InputError('"programs" must be a list of { file, source }, both text.');
  }
  const checked = { scenario: readScenario(setup.scenario), seed: checkSeed(setup.seed), programs };
  const first = checked.scenario.species.length;
  if (first + programs.length === 0) {
    throw new InputError("There is nobody to play. List a species, or add a programmed one.");
  }
  checkRoster(rosterOf(checked).map((each, i) => ({ ...each, file: programs[i - first]?.file })));
  return checked;
}

/** Returns `value` if it can number or count games, and refuses it otherwise. */
export function checkGames(value: unknown, name: string): number {
  return checkWholeNumber(value, { name, min: 1, max: LIMITS.games });
}

// Changing one setting of a scenario by its key, such as `width` or `my-wolf.attack.rock`.

import { InputError, within } from "../../input_error.ts";
import { closest } from "../../suggest.ts";
import { formatCount, printable, quote } from "../../text.ts";
import { LIMITS } from "../scenario/limits.ts";
import { readScenario, type Scenario } from "../scenario/scenario.ts";
import { rosterOf, type Setup } from "../scenario/setup.ts";
import { ATTACKS, nameKey, type Species } from "../scenario/species.ts";
import type { Variant } from "./compare.ts";

/** A value as a scenario's file would have it. */
export type SettingValue = number | string | boolean;

/** A key, and the values that it is to take in turn. */
export interface Sweep {
  /** One of `settingKeys`, in any case. */
  readonly key: string;
  /** Its values. */
  readonly values: readonly SettingValue[];
}

/** By key, the function that gives a scenario's data with a new value. */
function settersOf(scenario: Scenario): Map<string, (value: SettingValue) => unknown> {
  const setters = new Map<string, (value: SettingValue) => unknown>();
  for (const key of ["width", "height", "turns", "anonymous", "programmedCount"]) {
    setters.set(key, (value) => ({ ...scenario, [key]: value }));
  }
  setters.set("side", (value) => ({ ...scenario, width: value, height: value }));
  scenario.species.forEach((own, i) => {
    const changed = (change: { [Key in keyof Species]?: unknown }): unknown => ({
      ...scenario,
      species: scenario.species.map((each) => each === own ? { ...own, ...change } : each),
    });
    const without = { ...scenario, species: scenario.species.toSpliced(i, 1) };
    setters.set(`${own.name}.count`, (count) => count === 0 ? without : changed({ count }));
    setters.set(`${own.name}.move`, (move) => changed({ move }));
    setters.set(`${own.name}.attack`, (attack) => changed({ attack }));
    for (const attack of ATTACKS) {
      const key = `${own.name}.attack.${attack}`;
      setters.set(key, (weight) => changed({ attack: { ...own.attack, [attack]: weight } }));
    }
  });
  return setters;
}

/** The keys of a scenario's settings. `side` is both width and height. */
export function settingKeys(scenario: Scenario): string[] {
  return [...settersOf(scenario).keys()];
}

/** The key that was meant, or a refusal. */
function findKey(typed: string, setup: Omit<Setup, "seed">): string {
  const keys = settingKeys(setup.scenario);
  const key = keys.find((key) => nameKey(key) === nameKey(typed.trim()));
  if (key) return key;
  const programmed = rosterOf(setup).slice(setup.scenario.species.length)
    .find(({ name }) => nameKey(typed).startsWith(`${nameKey(name)}.`));
  if (programmed) {
    const mend = 'Its code decides what it does, and "programmedCount" how many it is.';
    throw new InputError(`${quote(programmed.name)} is a programmed species. ${mend}`);
  }
  const likely = closest(typed, keys);
  const example = printable(setup.scenario.species[0]?.name ?? "NAME");
  const mend = likely
    ? `Did you mean ${quote(likely)}?`
    : `Use width, height, side, turns, ${example}.count, ${example}.attack.rock and the like.`;
  throw new InputError(`There is no setting ${quote(typed)}. ${mend}`);
}

/** A scenario with one setting changed. A count of 0 leaves the species out. */
export function withSetting(scenario: Scenario, key: string, value: SettingValue): Scenario {
  return readScenario(settersOf(scenario).get(findKey(key, { scenario }))!(value));
}

/** A variant of a setup for each combination of values. The last key changes fastest. */
export function varySetup(setup: Setup, sweeps: readonly Sweep[]): Variant[] {
  const isSweep = (each: Sweep): boolean =>
    typeof each?.key === "string" && each.values?.length > 0;
  if (!Array.isArray(sweeps) || !sweeps.every(isSweep)) {
    throw new InputError("What to vary must be a list of { key, values }.");
  }
  const count = sweeps.reduce((product, { values }) => product * values.length, 1);
  if (count > LIMITS.variants) {
    const most = formatCount(LIMITS.variants);
    throw new InputError(`That is ${formatCount(count)} variants, and the most is ${most}.`);
  }
  const scenario = readScenario(setup?.scenario);
  const keys = sweeps.map(({ key }) => findKey(key, { ...setup, scenario }));
  const repeated = keys.find((key, i) => keys.indexOf(key) < i);
  if (repeated) throw new InputError(`${quote(repeated)} is varied twice. List its values once.`);

  let combinations: (readonly [string, SettingValue])[][] = [[]];
  sweeps.forEach(({ values }: Sweep, i) => {
    const settings = values.map((value) => [keys[i], value] as const);
    combinations = combinations.flatMap((earlier) => settings.map((each) => [...earlier, each]));
  });
  return combinations.map((settings) => {
    const name = settings.map((setting) => setting.join("=")).join(", ");
    // A species that a count of 0 has left out has no other settings.
    const change = (changed: Scenario, [key, value]: readonly [string, SettingValue]): Scenario =>
      settingKeys(changed).includes(key) ? withSetting(changed, key, value) : changed;
    const varied = within(printable(name), () => settings.reduce(change, scenario));
    return { name, settings: Object.fromEntries(settings), setup: { ...setup, scenario: varied } };
  });
}

// The scenarios that the user has made. Each is known by its number, which no other ever gets.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { parseScenario, type Scenario } from "../../../lib/survivor/scenario/scenario.ts";
import { keptNames, read, write } from "./storage.ts";

/** A scenario on this device. */
export interface SavedScenario {
  readonly number: number;
  readonly scenario: Scenario;
}

function numbersGiven(): number[] {
  return keptNames("scenario").map(Number).sort((a, b) => a - b);
}

/** The scenario of that number, unless it was deleted. */
export function savedScenario(number: number): Scenario | undefined {
  const scenario = outcomeOf(() => parseScenario(read("scenario", number) ?? ""));
  return scenario instanceof InputError ? undefined : scenario;
}

/** Every saved scenario, the oldest first. */
export function savedScenarios(): SavedScenario[] {
  return numbersGiven().flatMap((number) => {
    const scenario = savedScenario(number);
    return scenario ? [{ number, scenario }] : [];
  });
}

/** A number that no scenario has had. */
export function nextNumber(): number {
  return (numbersGiven().at(-1) ?? 0) + 1;
}

export function saveScenario({ number, scenario }: SavedScenario): void {
  write("scenario", number, JSON.stringify(scenario));
}

/** Its key stays, empty: the browser's history may still hold the number. */
export function deleteScenario(number: number): void {
  write("scenario", number, "");
}

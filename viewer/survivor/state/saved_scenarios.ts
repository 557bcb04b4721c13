// The scenarios that the user has made. Editing one changes it, and editing any other adds one.

import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { parseScenario, type Scenario } from "../../../lib/survivor/scenario/scenario.ts";
import { forget, keep, keptKeys, recall } from "../../shared/storage.ts";

const PREFIX = "survivor.scenario.";

function numbers(): number[] {
  return keptKeys(PREFIX).map((key) => Number(key.slice(PREFIX.length))).sort((a, b) => a - b);
}

/** Each kept scenario with its number, the oldest first. */
export function ownScenarios(): { number: number; scenario: Scenario }[] {
  return numbers().flatMap((number) => {
    const scenario = outcomeOf(() => parseScenario(recall(PREFIX + number) ?? ""));
    return scenario instanceof InputError ? [] : [{ number, scenario }];
  });
}

/** The number under which a scenario is kept, if it is. */
export function ownNumberOf(scenario: Scenario): number | undefined {
  const text = JSON.stringify(scenario);
  return numbers().findLast((number) => recall(PREFIX + number) === text);
}

/** Keeps a scenario, under a new number unless given one. */
export function keepScenario(scenario: Scenario, number = Math.max(0, ...numbers()) + 1): void {
  keep(PREFIX + number, JSON.stringify(scenario));
}

export function forgetScenario(number: number): void {
  forget(PREFIX + number);
}

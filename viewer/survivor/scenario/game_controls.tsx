import type { JSX } from "preact";
import { freshSeed } from "../../../lib/seed.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { builtInName, formatLab } from "../../../lib/survivor/link.ts";
import {
  builtInScenario,
  type Scenario,
  SCENARIOS,
} from "../../../lib/survivor/scenario/scenario.ts";
import { addressOf } from "../../shared/address.ts";
import { toastRefusal } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { copyText } from "../../shared/transfer.ts";
import type { Bench } from "../state/lab.ts";
import { ownNumberOf, ownScenarios } from "../state/saved_scenarios.ts";

/** Which game is on the board: its scenario, seed and number. */
export function GameControls({ bench: { lab, change } }: { bench: Bench }): JSX.Element {
  const own = ownScenarios();
  const chosen = builtInName(lab.scenario) ?? ownNumberOf(lab.scenario) ?? "linked";
  const scenarioOf = (value: string): Scenario =>
    builtInScenario(value) ?? own.find(({ number }) => number === Number(value))!.scenario;

  return (
    <div class="row lab-top lab-controls">
      <label class="field">
        Scenario
        <select
          value={chosen}
          onChange={({ currentTarget }) =>
            toastRefusal(() => change({ scenario: scenarioOf(currentTarget.value) }))}
        >
          {Object.keys(SCENARIOS).map((name) => <option key={name}>{name}</option>)}
          {own.map(({ number, scenario }) => (
            <option key={number} value={number}>
              own {number}: {scenario.species.at(-1)!.name}
            </option>
          ))}
          {chosen === "linked" && <option value="linked">from a link</option>}
        </select>
      </label>
      <NumberField
        label="Game"
        value={lab.game}
        min={1}
        max={LIMITS.games}
        onChange={(game) => change({ game })}
      />
      <NumberField
        label="Seed"
        value={lab.seed}
        min={0}
        max={Number.MAX_SAFE_INTEGER}
        onChange={(seed) => change({ seed })}
      />
      <Button icon="dice" label="New seed" onClick={() => change({ seed: freshSeed(), game: 1 })} />
      <Button
        icon="copy"
        label="Copy link"
        onClick={() => copyText(addressOf({ game: "survivor", fields: formatLab(lab) }), "Link")}
      />
    </div>
  );
}

import type { JSX } from "preact";
import { freshSeed } from "../../../lib/seed.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { builtInName } from "../../../lib/survivor/link.ts";
import { builtInScenario, SCENARIOS } from "../../../lib/survivor/scenario/scenario.ts";
import { addressOf } from "../../shared/address.ts";
import { toastRefusal } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { copyText } from "../../shared/transfer.ts";
import { linkOf } from "../state/history.ts";
import type { Lab } from "../state/lab.ts";
import { withDigests } from "../state/programs.ts";
import { savedScenarios } from "../state/saved_scenarios.ts";

function ScenarioPicker({ lab }: { lab: Lab }): JSX.Element {
  const saved = savedScenarios();
  const chosen = lab.saved ?? builtInName(lab.link.scenario) ?? "unsaved";

  function open(value: string): void {
    const own = saved.find(({ number }) => number === Number(value));
    toastRefusal(() => lab.open(own?.scenario ?? builtInScenario(value)!, own?.number));
  }

  return (
    <label class="field">
      Scenario
      <select value={chosen} onChange={({ currentTarget }) => open(currentTarget.value)}>
        {Object.keys(SCENARIOS).map((name) => <option key={name}>{name}</option>)}
        {saved.map(({ number, scenario }) => (
          <option key={number} value={number}>
            own {number}: {scenario.species.at(-1)?.name ?? "code only"}
          </option>
        ))}
        {chosen === "unsaved" && <option value="unsaved">not saved</option>}
      </select>
    </label>
  );
}

/** Which game is on the board: its scenario, seed and number. */
export function GameControls({ lab }: { lab: Lab }): JSX.Element {
  const { link, change } = lab;
  return (
    <div class="row lab-top lab-controls">
      <ScenarioPicker lab={lab} />
      <NumberField
        label="Game"
        value={link.game}
        min={1}
        max={LIMITS.games}
        onChange={(game) => change({ game })}
      />
      <NumberField
        label="Seed"
        value={link.seed}
        min={0}
        max={Number.MAX_SAFE_INTEGER}
        onChange={(seed) => change({ seed })}
      />
      <Button icon="dice" label="New seed" onClick={() => change({ seed: freshSeed(), game: 1 })} />
      <Button
        icon="copy"
        label="Copy link"
        onClick={() =>
          copyText(addressOf(linkOf({ ...link, programs: withDigests(link.programs) })), "Link")}
      />
    </div>
  );
}

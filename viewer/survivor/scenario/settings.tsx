import type { JSX } from "preact";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import type { Scenario } from "../../../lib/survivor/scenario/scenario.ts";
import { boardOf } from "../../../lib/survivor/scenario/setup.ts";
import { USUAL_COUNT } from "../../../lib/survivor/scenario/species.ts";
import { NumberField } from "../../shared/controls/number_field.tsx";
import type { Lab } from "../state/lab.ts";

/** The scenario's board and turns, and the settings that make a field fair to every entry. */
export function Settings({ lab }: { lab: Lab }): JSX.Element {
  const { scenario } = lab.link;
  const board = boardOf(lab.setup);
  const numbers = [
    ["width", "Width", board.width, LIMITS.side],
    ["height", "Height", board.height, LIMITS.side],
    ["turns", "Turns", scenario.turns, LIMITS.turns],
  ] as const;
  const grows = scenario.width === "auto" && scenario.height === "auto";

  function change(changes: Partial<Scenario>): void {
    lab.edit({ ...scenario, ...changes });
  }

  return (
    <>
      <div class="row lab-top">
        {numbers.map(([key, label, value, max]) => (
          <NumberField
            key={key}
            label={label}
            value={value}
            min={1}
            max={max}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
      </div>
      <div class="row">
        <NumberField
          label="Animals of each programmed species"
          value={scenario.programmedCount ?? USUAL_COUNT}
          min={1}
          max={LIMITS.animals}
          onChange={(programmedCount) => change({ programmedCount })}
        />
      </div>
      <label class="lab-check">
        <input
          type="checkbox"
          checked={grows}
          onChange={() => change(grows ? board : { width: "auto", height: "auto" })}
        />
        The board grows with the number of wolves
      </label>
      <label class="lab-check">
        <input
          type="checkbox"
          checked={scenario.anonymous ?? false}
          onChange={() => change({ anonymous: !scenario.anonymous })}
        />
        Animals see every wolf as "wolf", not by its name
      </label>
    </>
  );
}

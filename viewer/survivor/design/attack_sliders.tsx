import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Attack, ATTACKS, type Weights } from "../../../lib/survivor/scenario/species.ts";
import { percentOf, withPercent } from "./edits.ts";

interface Props {
  weights: Weights;
  onChange: (weights: Weights, moved: Attack) => void;
}

/** A slider for each attack. Moving one leaves the other two in proportion. */
export function AttackSliders({ weights, onChange }: Props): JSX.Element {
  // Every step of a drag is worked out from where the drag began, so that rounding cannot add up.
  const drag = useRef<{ attack: Attack; from: Weights; to: Weights }>(undefined);

  function move(attack: Attack, percent: number): void {
    const last = drag.current;
    const goesOn = last?.attack === attack &&
      ATTACKS.every((each) => last.to[each] === (weights[each] ?? 0));
    const from = goesOn ? last.from : weights;
    drag.current = { attack, from, to: withPercent(from, attack, percent) };
    onChange(drag.current.to, attack);
  }

  return (
    <>
      {ATTACKS.map((attack) => (
        <label key={attack} class="lab-attack small">
          {attack}
          <input
            type="range"
            aria-label={attack}
            aria-valuetext={`${percentOf(weights, attack)}%`}
            value={percentOf(weights, attack)}
            onInput={({ currentTarget }) => move(attack, currentTarget.valueAsNumber)}
          />
          <b>{percentOf(weights, attack)}%</b>
        </label>
      ))}
    </>
  );
}

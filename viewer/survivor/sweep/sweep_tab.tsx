import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { outcomeOf } from "../../../lib/input_error.ts";
import { withSetting } from "../../../lib/survivor/compare/vary.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { USUAL_GAMES } from "../../../lib/survivor/tournament/tournament.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { useTask, type Work } from "../../shared/workers/task.ts";
import type { ToolProps } from "../tool_props.ts";
import { FaultList } from "../tournament/faults.tsx";
import { playSweep, type SweepProgress } from "./play_sweep.ts";
import { firstRanges, type Range, valuesOf } from "./ranges.ts";
import { SweepResults } from "./sweep_results.tsx";

const FIELDS = [
  ["from", "From", 0, LIMITS.turns],
  ["to", "To", 0, LIMITS.turns],
  ["points", "Points", 2, 50],
] as const;

/** Plays a tournament for each value of one setting, and plots a species' survival. */
export function SweepTab({ lab }: ToolProps): JSX.Element {
  const { setup } = lab;
  const ranges = firstRanges(setup);
  const [chosen, choose] = useState<Range>();
  const range = chosen && ranges.some(({ key }) => key === chosen.key) ? chosen : ranges[0];
  const [games, setGames] = useState(USUAL_GAMES);
  const sweep = { key: range.key, values: valuesOf(range) };

  // Results stand for as long as the same games would be played, as they would after "Use".
  const first = outcomeOf(() => withSetting(setup.scenario, sweep.key, sweep.values[0]));
  const plan = JSON.stringify([sweep, games, { ...setup, scenario: first }]);
  const [started, start] = useState<{ plan: string; work: Work<SweepProgress> }>();
  useLayoutEffect(() => start(undefined), [plan]);
  const work = started?.plan === plan ? started.work : undefined;
  const { value, running, problem, stop } = useTask(work);

  function run(): void {
    choose(range);
    start({ plan, work: playSweep(setup, sweep, games) });
  }

  return (
    <>
      <label class="field">
        Setting to sweep
        <select
          value={range.key}
          onChange={({ currentTarget }) => choose(ranges[currentTarget.selectedIndex])}
        >
          {ranges.map(({ key }) => <option key={key} value={key}>{key}</option>)}
        </select>
      </label>
      <div class="row lab-top">
        {FIELDS.map(([field, label, min, max]) => (
          <NumberField
            key={field}
            label={label}
            value={range[field]}
            min={min}
            max={max}
            onChange={(value) => choose({ ...range, [field]: value })}
          />
        ))}
        <NumberField
          label="Games"
          value={games}
          min={1}
          max={LIMITS.games}
          onChange={setGames}
        />
      </div>
      <div class="row">
        <Button kind="primary" icon={running ? "stop" : "play"} onClick={running ? stop : run}>
          {running ? "Stop the sweep" : "Run the sweep"}
        </Button>
        {range.key.includes(".attack.") && (
          <span class="small muted">A weight: the other two stay as they are.</span>
        )}
      </div>
      {running && <progress aria-label="Sweep" value={value?.share ?? 0} />}
      {problem && <Notice tone="error">{problem}</Notice>}
      {value && !problem && (
        <>
          <FaultList faults={value.faults} />
          <SweepResults
            setup={setup}
            sweep={sweep}
            variants={value.variants}
            onUse={(value) => lab.edit(withSetting(setup.scenario, sweep.key, value))}
          />
        </>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { compare, type Comparison } from "../../../lib/survivor/compare/compare.ts";
import { varySetup, withSetting } from "../../../lib/survivor/compare/vary.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { USUAL_GAMES } from "../../../lib/survivor/tournament/tournament.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { useTask, type Work } from "../../shared/workers/task.ts";
import type { ToolProps } from "../tool.ts";
import { labThreads } from "../workers/threads.ts";
import { firstRanges, type Range, valuesOf } from "./ranges.ts";
import { SweepResults } from "./sweep_results.tsx";

const FIELDS = [
  ["from", "From", 0, LIMITS.turns],
  ["to", "To", 0, LIMITS.turns],
  ["points", "Points", 2, 50],
] as const;

/** A sweep under way, stopped or ended. */
interface Progress {
  /** The games played, of all values. */
  readonly done: number;
  readonly comparison: Comparison;
}

/** Plays a tournament for each value of one setting, and plots a species' survival. */
export function SweepTab({ lab }: ToolProps): JSX.Element {
  const { setup } = lab;
  const ranges = firstRanges(setup);
  const [chosen, choose] = useState<Range>();
  const range = chosen && ranges.some(({ key }) => key === chosen.key) ? chosen : ranges[0];
  const [games, setGames] = useState(USUAL_GAMES);
  const values = valuesOf(range);
  const variants = useMemo(
    () => outcomeOf(() => varySetup(setup, [{ key: range.key, values }])),
    [setup, JSON.stringify(range)],
  );

  // Results stand for as long as the same games would be played, as they would after "Use".
  const plan = JSON.stringify([range, games, variants instanceof InputError || variants[0]]);
  const [started, start] = useState<{ plan: string; work: Work<Progress> }>();
  if (started && started.plan !== plan) start(undefined);
  const { value, running, problem, stop } = useTask(
    started?.plan === plan ? started.work : undefined,
  );

  const sweep: Work<Progress> = async (signal, report) => {
    if (variants instanceof InputError) throw variants;
    const comparison = await compare(variants, {
      games,
      signal,
      players: labThreads(signal).players,
      onProgress: (done, soFar) => report(() => ({ done, comparison: soFar() })),
    });
    return { done: games * values.length, comparison };
  };

  function run(): void {
    choose(range);
    start({ plan, work: sweep });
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
      {running && (
        <progress aria-label="Sweep" value={(value?.done ?? 0) / (games * values.length)} />
      )}
      {problem && <Notice tone="error">{problem}</Notice>}
      {value && !problem && (
        <SweepResults
          setup={setup}
          setting={range.key}
          values={values}
          comparison={{
            ...value.comparison,
            variants: value.comparison.variants.slice(0, Math.floor(value.done / games)),
          }}
          onUse={(value) => lab.edit(withSetting(setup.scenario, range.key, value))}
        />
      )}
    </>
  );
}

// A baseline is an earlier version of one species. It plays the same games in the same field, so
// the difference is taken game by game, and owes nothing to any other change.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { isSameData } from "../../../lib/same_data.ts";
import { type Compared, differencesFrom } from "../../../lib/survivor/compare/difference.ts";
import { describeVerdict, signedPoints } from "../../../lib/survivor/compare/wording.ts";
import type { Summary } from "../../../lib/survivor/results/summary.ts";
import { decimalsFor, percent } from "../../../lib/survivor/results/wording.ts";
import type { Setup } from "../../../lib/survivor/scenario/setup.ts";
import { formatCount, plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { type Task, useTask } from "../../shared/workers/task.ts";
import type { ToolProps } from "../tool_props.ts";
import { mostCompared, playTournament } from "./play.ts";

/** A species' baseline, and the ways to change it. */
export interface Baseline {
  /** The lab's setup with the baseline in the species' place, if one is kept. */
  readonly setup: Setup | undefined;
  /** What the baseline is, in a few words. */
  readonly description?: string;
  keep(): void;
  /** Plays the baseline again, and keeps the present version in its place. */
  swap(): void;
  drop(): void;
}

/** A hook: the baseline's tournament. It is played once, however often the species is edited. */
function useBaselineGames(
  { lab, tournament, isHidden }: ToolProps,
  setup: Setup | undefined,
): Task<Summary> {
  const { games, value, running } = tournament;
  const plan = JSON.stringify([setup, games, tournament.attempt]);
  // A hidden tool goes on with what it began, but begins nothing new.
  const lastShown = useRef<string>(undefined);
  if (!isHidden) lastShown.current = plan;
  const isWanted = setup && games <= mostCompared(setup) && plan === lastShown.current;
  const task = useTask(useMemo(() => {
    if (!isWanted) return undefined;
    if (value?.games === games && isSameData(setup, lab.setup)) return () => Promise.resolve(value);
    return playTournament(setup, { games, curves: false });
  }, [plan, isWanted]));

  const wasStopped = !running && value !== undefined && value.games < games;
  useEffect(() => void (wasStopped && task.stop()), [wasStopped]);
  return task;
}

/** How a species stands to its baseline, over the games that both have played so far. */
function compareWith(baseline: Summary, summary: Summary, name: string): Compared | undefined {
  const index = summary.species.findIndex((each) => each.name === name);
  const before = baseline.species.findIndex((each) => each.name === name);
  if (index < 0 || before < 0) return undefined;
  const games = Math.min(baseline.games, summary.games);
  const only = ({ species, outcomes, ...rest }: Summary, i: number): Summary => (
    { ...rest, games, species: [species[i]], outcomes: [outcomes![i].subarray(0, games)] }
  );
  return differencesFrom(only(baseline, before), only(summary, index))[0];
}

function Difference(
  { lab, tournament, name, task }: ToolProps & { name: string; task: Task<Summary> },
): JSX.Element {
  const { value: summary, games } = tournament;
  const baseline = task.problem ? undefined : task.value;
  const compared = useMemo(
    () => baseline && summary && compareWith(baseline, summary, name),
    [baseline, summary, name],
  );
  if (games > mostCompared(lab.setup)) {
    return <p>To compare, play {formatCount(mostCompared(lab.setup))} games or fewer.</p>;
  }
  if (task.problem) return <p>The baseline has a fault. {task.problem}</p>;
  const before = baseline?.species.find((each) => each.name === name);
  if (baseline && !before) return <p>The baseline was left out, for a fault.</p>;
  if (!compared) return <p>{task.running || tournament.running ? "Comparing…" : "No results."}</p>;

  const decimals = decimalsFor(compared.differenceMargin!);
  const paired = Math.min(baseline!.games, summary!.games);
  return (
    <p
      class="lab-difference"
      data-verdict={compared.verdict}
      role="status"
      aria-busy={paired < games}
    >
      <b class="lab-figure">{signedPoints(compared.difference!, decimals)}</b>
      <span>
        It {describeVerdict(compared)}
        {paired < games && `, after ${plural(paired, "game")}`}. The baseline survives at{" "}
        {percent(before!.survival, decimals)}.
      </span>
    </p>
  );
}

/** Keeps a species as a baseline, and shows how each later version differs from that. */
export function BaselineBox(props: ToolProps & { name: string; baseline: Baseline }): JSX.Element {
  const { lab, baseline } = props;
  const task = useBaselineGames(props, baseline.setup);
  const isUnchanged = isSameData(baseline.setup, lab.setup);
  return (
    <div class={baseline.setup ? "stack lab-baseline" : "stack"}>
      {baseline.setup && (isUnchanged
        ? <p>This is the baseline. Change it, and the difference shows here.</p>
        : <Difference {...props} task={task} />)}
      {baseline.description && <p class="small muted">Baseline: {baseline.description}</p>}
      <div class="row">
        <Button icon="pin" aria-disabled={isUnchanged} onClick={baseline.keep}>
          Keep as baseline
        </Button>
        {baseline.setup && (
          <>
            <Button icon="swap" aria-disabled={isUnchanged} onClick={baseline.swap}>
              Swap
            </Button>
            <Button icon="close" label="Drop the baseline" onClick={baseline.drop} />
          </>
        )}
      </div>
    </div>
  );
}

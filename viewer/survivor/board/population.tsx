import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { censuses, checkpoints } from "../../../lib/survivor/history.ts";
import { rosterOf } from "../../../lib/survivor/scenario/setup.ts";
import { formatCount } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { download } from "../../shared/transfer.ts";
import { Chart, type Plot } from "./chart.tsx";
import type { Look } from "./looks.ts";
import type { GameId } from "../../../lib/survivor/threads/jobs.ts";
import { SpeciesName } from "../species_name.tsx";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { labThreads } from "../workers/threads.ts";

const CHART_STEPS = 200;

interface Props {
  id: GameId;
  looks: readonly Look[];
  turn: number;
  /** Missing until the game is first seen. */
  census: readonly number[] | undefined;
}

/** The legend with its counts, and the chart of the whole game. */
export function Population({ id, looks, turn, census }: Props): JSX.Element {
  const { setup, game } = id, roster = useMemo(() => rosterOf(setup), [setup]);
  const history = useTask(
    useCallback((signal: AbortSignal) => labThreads(signal).run("history", id), [id]),
  );
  const plot = useMemo((): Plot | undefined => {
    if (!history.value) return undefined;
    const turns = checkpoints(history.value.turns, CHART_STEPS);
    const rows = [...censuses(history.value, turns)];
    return {
      xs: turns,
      series: looks.map((look, i) => ({ look, values: rows.map((row) => row[i]) })),
      top: 2 * Math.ceil(Math.max(...rows[0]) / 2),
      format: formatCount,
    };
  }, [history.value, looks]);

  const [saving, setSaving] = useState<Work<void>>();
  const csv = useTask(saving);
  const save: Work<void> = async (signal) =>
    download(`census-${setup.seed}-${game}.csv`, await labThreads(signal).run("censusCsv", id));

  return (
    <section class="panel">
      <div class="row between">
        <h2>Population</h2>
        {!plot && history.running && <span class="small muted">Playing the whole game…</span>}
        <Button
          kind="quiet"
          icon={csv.running ? "stop" : "download"}
          onClick={() => setSaving(() => csv.running ? undefined : save)}
        >
          {csv.running ? "Cancel" : "Census CSV"}
        </Button>
      </div>
      <ul
        class="lab-legend"
        aria-label="Animals alive"
        style={{ "--longest": Math.max(...roster.map(({ name }) => name.length)) }}
        tabIndex={roster.length > 16 ? 0 : undefined}
      >
        {roster.map(({ name, count }, i) => (
          <li key={name}>
            <SpeciesName name={name} look={looks[i]} />
            <b>{formatCount(census?.[i] ?? count)}</b>
          </li>
        ))}
      </ul>
      {history.problem ? <Notice tone="error">{history.problem}</Notice> : (
        <Chart
          plot={plot}
          label="The animals alive of each species, over the turns of this game"
          cursor={turn / setup.scenario.turns}
        />
      )}
    </section>
  );
}

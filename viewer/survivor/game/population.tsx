import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { censuses, checkpoints, type History } from "../../../lib/survivor/history.ts";
import { formatCount } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { download } from "../../shared/transfer.ts";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { Chart, type Plot } from "../board/chart.tsx";
import { nextAnimal } from "../board/pick.ts";
import type { Scene } from "../board/scene.ts";
import type { Watched } from "../replay/jobs.ts";
import type { Frame } from "../replay/replay.ts";
import { threadsFor, type WholeGame } from "../replay/whole_game.ts";
import { SpeciesName } from "../species_name.tsx";

const CHART_STEPS = 200;

interface Props {
  watched: Watched;
  /** Missing until the game is first seen. */
  frame: Frame | undefined;
  scene: Scene;
  whole: WholeGame;
  onFollow: (animal: number | undefined) => void;
}

function censusPlot(history: History, { looks }: Scene): Plot {
  const xs = checkpoints(history.turns, CHART_STEPS);
  const rows = [...censuses(history, xs)];
  return {
    xs,
    series: looks.map((look, i) => ({ look, values: rows.map((row) => row[i]) })),
    top: 2 * Math.ceil(Math.max(...rows[0]) / 2),
    format: formatCount,
  };
}

function Legend({ frame, scene, onFollow }: Omit<Props, "watched" | "whole">): JSX.Element {
  return (
    <ul class="lab-legend" aria-label="Animals alive">
      {scene.roster.map(({ name, count }, species) => (
        <li key={name}>
          <button
            type="button"
            title="Follow its next animal"
            onClick={() => onFollow(frame && nextAnimal(frame, species))}
          >
            <SpeciesName name={name} look={scene.looks[species]} />
            <b style={{ minWidth: `${formatCount(count).length}ch` }}>
              {formatCount(frame?.census[species] ?? count)}
            </b>
          </button>
        </li>
      ))}
    </ul>
  );
}

function CensusButton({ watched }: { watched: Watched }): JSX.Element {
  const [saving, setSaving] = useState<Work<void>>();
  const { running } = useTask(saving);
  const save: Work<void> = async (signal) => {
    const file = await threadsFor(watched, signal).run("censusCsv", watched);
    download(`census-${watched.setup.seed}-${watched.game}.csv`, file);
  };
  return (
    <Button
      kind="quiet"
      icon={running ? "stop" : "download"}
      onClick={() => setSaving(() => running ? undefined : save)}
    >
      {running ? "Cancel" : "Census CSV"}
    </Button>
  );
}

/** The legend with its counts, and the chart of the whole game. */
export function Population({ watched, whole, ...legend }: Props): JSX.Element {
  const { frame, scene } = legend;
  const history = whole.watched === watched ? whole.history : undefined;
  const plot = useMemo(() => history && censusPlot(history, scene), [history, scene]);
  return (
    <>
      <Legend {...legend} />
      {whole.problem ? <Notice tone="error">{whole.problem}</Notice> : (
        <Chart
          plot={plot}
          label="The animals alive of each species, over the turns of this game"
          cursor={(frame?.played ?? 0) / watched.setup.scenario.turns}
        />
      )}
      <div class="row between">
        <span class="small muted">
          {plot || whole.problem ? "Click an animal to follow it." : "Playing the whole game…"}
        </span>
        <CensusButton watched={watched} />
      </div>
    </>
  );
}

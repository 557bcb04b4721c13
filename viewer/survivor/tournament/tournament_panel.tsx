import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { summaryCsv } from "../../../lib/survivor/results/csv.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import type { Summary } from "../../../lib/survivor/results/summary.ts";
import { tournament } from "../../../lib/survivor/tournament/tournament.ts";
import { formatCount, plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { download } from "../../shared/transfer.ts";
import { type Bench, FIRST_GAMES } from "../state/lab.ts";
import { latestResults } from "./score.tsx";
import { Standings } from "./standings.tsx";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { startPlayers } from "../workers/thread.ts";

/** The tournament. Once asked for, it runs again whenever the setup changes. */
export function TournamentPanel({ bench }: { bench: Bench }): JSX.Element {
  const { setup, lab: { games } } = bench;
  const [offered, offer] = useState(FIRST_GAMES);
  const [attempt, setAttempt] = useState(0);
  const work = useMemo((): Work<Summary> | undefined => {
    if (games === undefined) return undefined;
    return (signal, report) =>
      tournament(setup, {
        games,
        curves: true,
        signal,
        players: startPlayers(signal),
        onProgress: (_done, soFar) => report(soFar),
      });
  }, [setup, games, attempt]);
  const { value: summary, running, problem, stop } = useTask(work);
  const done = summary?.games ?? 0;
  // The last results hold their place until new ones come, so that the page does not jump.
  const shown = useRef(summary);
  if (summary || !running) shown.current = summary;
  useEffect(() => latestResults.set(shown.current), [shown.current]);

  function run(): void {
    bench.change({ games: games ?? offered });
    setAttempt(attempt + 1);
  }

  function save(): void {
    download(`tournament-${setup.seed}.csv`, `${[...summaryCsv(summary!)].join("\n")}\n`);
  }

  return (
    <section class="panel">
      <div class="row fields lab-tournament">
        <div>
          <h2>Tournament</h2>
          <p class="small muted" role="status" aria-busy={running}>
            {games === undefined
              ? "One game says little. Play many, and see who really survives."
              : done === games
              ? `${plural(games, "game")} played. It runs again when you change anything.`
              : `${running ? "Played" : "Stopped after"} ${formatCount(done)} of ${
                plural(games, "game")
              }.`}
          </p>
        </div>
        <NumberField
          label="Games"
          value={games ?? offered}
          min={1}
          max={LIMITS.games}
          onChange={(count) => games === undefined ? offer(count) : bench.change({ games: count })}
        />
        <Button kind="primary" icon="play" onClick={run}>Run tournament</Button>
        <Button icon="stop" aria-disabled={!running} onClick={stop}>Stop</Button>
        <Button icon="download" disabled={running || !summary} onClick={save}>Results CSV</Button>
      </div>
      {games !== undefined && <progress aria-label="Tournament" value={done / games} />}
      {problem && <Notice tone="error">{problem}</Notice>}
      {shown.current && !problem && <Standings summary={shown.current} />}
    </section>
  );
}

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { summaryCsv } from "../../../lib/survivor/results/csv.ts";
import { LIMITS } from "../../../lib/survivor/scenario/limits.ts";
import { formatCount, plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { NumberField } from "../../shared/controls/number_field.tsx";
import { download } from "../../shared/transfer.ts";
import { TournamentDeaths } from "../deaths/tournament_deaths.tsx";
import type { ToolProps } from "../tool_props.ts";
import { FaultList } from "./faults.tsx";
import { Standings } from "./standings.tsx";
import type { Tournament } from "./tournament.ts";

function describeProgress({ value, games, running, problem }: Tournament): string {
  const done = value?.games ?? 0;
  if (problem) return "A fault ended the tournament, so it has no results.";
  if (done === games) {
    return `${plural(games, "game")} played. It runs again when you change anything.`;
  }
  return `${running ? "Played" : "Stopped after"} ${formatCount(done)} of ${
    plural(games, "game")
  }.`;
}

/** The tournament's controls and results. */
export function TournamentPanel({ lab, tournament }: ToolProps): JSX.Element {
  const { value: summary, games, running, problem } = tournament;
  const isAsked = lab.link.games !== undefined;
  // Until new results come, the last ones hold their place unseen, so that the page does not jump.
  const last = useRef(summary);
  if (summary || !running) last.current = summary;

  function save(): void {
    download(`tournament-${lab.setup.seed}.csv`, `${[...summaryCsv(summary!)].join("\n")}\n`);
  }

  return (
    <section class="panel">
      <div class="row fields lab-tournament">
        <div>
          <h2>Tournament</h2>
          <p class="small muted" role="status" aria-busy={running}>
            {isAsked
              ? describeProgress(tournament)
              : "One game says little. Play many, and see who really survives."}
          </p>
        </div>
        <NumberField
          label="Games"
          value={games}
          min={1}
          max={LIMITS.games}
          onChange={tournament.setGames}
        />
        <Button kind="primary" icon="play" onClick={tournament.run}>Run tournament</Button>
        <Button icon="stop" aria-disabled={!running} onClick={tournament.stop}>Stop</Button>
        <Button icon="download" disabled={running || !summary} onClick={save}>Results CSV</Button>
      </div>
      {isAsked && <progress aria-label="Tournament" value={(summary?.games ?? 0) / games} />}
      {problem && <Notice tone="error">{problem}</Notice>}
      {last.current && (
        <div class="stack" style={{ visibility: summary ? undefined : "hidden" }}>
          <FaultList faults={last.current.faults} lab={lab} />
          <Standings summary={last.current} />
          <TournamentDeaths
            setup={lab.setup}
            results={!running && summary?.games === games ? summary : undefined}
          />
        </div>
      )}
    </section>
  );
}

import type { JSX } from "preact";
import { formatLink } from "../../../lib/link.ts";
import { replaySetup, type Report } from "../../../lib/survivor/report/report.ts";
import { percent } from "../../../lib/survivor/results/wording.ts";
import { boardOf } from "../../../lib/survivor/scenario/setup.ts";
import { formatCount, plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { SpeciesName } from "../species_name.tsx";
import type { Entries } from "./entries.ts";

const LEADERS = 3;
const LAB = formatLink({ game: "survivor", fields: { scenario: "wild" } });

/** The report's title, what was played, and the best entries. */
export function Overview({ report, entries }: { report: Report; entries: Entries }): JSX.Element {
  const { scenario, seed, games, gamesAsked } = report;
  const { played, leftOut } = entries;
  const { width, height } = boardOf(replaySetup(report));
  const facts = [
    plural(played.length + leftOut.length, "entry", "entries") +
    (leftOut.length > 0 ? `, of which ${played.length} ranked` : ""),
    `${plural(games, "game")} of ${plural(scenario.turns, "turn")}`,
    `a board of ${width} by ${height}`,
    `seed ${seed}`,
  ];
  return (
    <>
      <div class="page-head">
        <div>
          <h1>Survivor: the results</h1>
          <p class="muted">{facts.join(" · ")}</p>
        </div>
        <div class="row screen-only">
          <a href={`#${LAB}`}>Try a wolf in the lab</a>
          <Button onClick={() => print()}>Print</Button>
        </div>
      </div>
      {games < gamesAsked && (
        <Notice>
          The tournament was interrupted after {formatCount(games)} of {plural(gamesAsked, "game")}.
        </Notice>
      )}
      <ol class="report-leaders" aria-label="The best entries">
        {played.slice(0, LEADERS).map((standing) => (
          <li key={standing.name} class="panel">
            <span class="small muted">Rank {standing.rank}, tier {standing.tier}</span>
            <SpeciesName {...standing} />
            <span>
              <b>{percent(standing.survival)}</b> survive
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

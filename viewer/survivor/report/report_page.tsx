import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError, outcomeOf } from "../../../lib/input_error.ts";
import { readReport } from "../../../lib/survivor/report/read_report.ts";
import type { Report } from "../../../lib/survivor/report/report.ts";
import { Notice } from "../../shared/controls/notice.tsx";
import { useTheme } from "../../shared/theme.ts";
import { SurvivalCurves } from "../ranking/curves.tsx";
import { Kills } from "../ranking/kills.tsx";
import { type Ranked, rankedOf } from "../ranking/ranked.ts";
import { Ranking } from "../ranking/ranking.tsx";
import { SpeciesName } from "../species_name.tsx";
import { showCard } from "./card.tsx";
import { Cards } from "./cards.tsx";
import { entriesOf } from "./entries.ts";
import { FaultTable } from "./fault_table.tsx";
import { Overview } from "./overview.tsx";
import { Replays } from "./replays.tsx";

function Results({ report }: { report: Report }): JSX.Element {
  const theme = useTheme();
  const ranked = useMemo(() => rankedOf(report, theme), [report, theme]);
  const entries = useMemo(() => entriesOf(report, ranked), [report, ranked]);
  const [subject, setSubject] = useState<{ species: number }>();
  // After the effect that gives every page its game's title.
  useEffect(() => queueMicrotask(() => document.title = "Survivor: the results"), []);

  const linkToCard = (standing: Ranked): JSX.Element | false =>
    entries.played.includes(standing) && (
      <button
        type="button"
        class="report-link"
        onClick={() => showCard(standing)}
      >
        <SpeciesName {...standing} />
      </button>
    );

  return (
    <>
      <Overview report={report} entries={entries} />
      <section class="panel lab-results" aria-label="The ranking">
        <Ranking summary={report} ranked={ranked} nameOf={linkToCard} />
        <SurvivalCurves curves={report.curves} ranked={ranked} />
        <Kills ranked={ranked} />
      </section>
      <FaultTable report={report} />
      <Replays report={report} subject={subject} />
      <Cards {...{ report, ranked, entries }} onWatch={(species) => setSubject({ species })} />
    </>
  );
}

/** The report that this copy of the viewer carries. */
export function ReportPage({ data }: { data: unknown }): JSX.Element {
  const report = useMemo(() => outcomeOf(() => readReport(data)), [data]);
  return (
    <div class="report">
      {report instanceof InputError
        ? <Notice tone="error">{report.message}</Notice>
        : <Results report={report} />}
    </div>
  );
}

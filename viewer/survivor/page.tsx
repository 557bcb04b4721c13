import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PageProps } from "../shared/address.ts";
import { Notice } from "../shared/controls/notice.tsx";
import { pageData } from "../shared/page/page_data.ts";
import { CrashGuard } from "./code/crash_guard.tsx";
import { LinkNotices } from "./code/link_notices.tsx";
import { GameView } from "./game/game_view.tsx";
import { ReportPage } from "./report/report_page.tsx";
import { GameControls } from "./scenario/game_controls.tsx";
import { useLab } from "./state/lab.ts";
import { Tools } from "./tools.tsx";
import { useTournament } from "./tournament/tournament.ts";
import { TournamentPanel } from "./tournament/tournament_panel.tsx";

const REPORT = pageData("survivor");

function LabPage({ fields }: PageProps): JSX.Element {
  const lab = useLab(fields);
  const tournament = useTournament(lab);
  const { setup, link: { game } } = lab;
  const id = useMemo(() => ({ setup, game }), [setup, game]);
  const tools = <Tools lab={lab} tournament={tournament} />;

  return (
    <>
      <div class="page-head">
        <h1>Survivor</h1>
        <p>
          Design a wolf, and learn how well it survives.{" "}
          {REPORT !== undefined && <a href="#survivor">Back to the results</a>}
        </p>
        <GameControls lab={lab} />
      </div>
      {lab.problem && <Notice tone="error">{lab.problem}</Notice>}
      <CrashGuard lab={lab} />
      <LinkNotices lab={lab} />
      {lab.isEmpty
        ? (
          <>
            <Notice>There is nobody to play yet. Add a species under "Design" or "Code".</Notice>
            {tools}
          </>
        )
        : (
          <>
            <GameView id={id}>{tools}</GameView>
            <TournamentPanel lab={lab} tournament={tournament} />
          </>
        )}
    </>
  );
}

/** Survivor's lab or, in a copy of the viewer that carries a class's report, that. */
export function Page({ fields }: PageProps): JSX.Element {
  const showsReport = REPORT !== undefined && Object.keys(fields).length === 0;
  return showsReport ? <ReportPage data={REPORT} /> : <LabPage fields={fields} />;
}

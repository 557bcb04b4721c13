import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PageProps } from "../shared/address.ts";
import { Notice } from "../shared/controls/notice.tsx";
import { GameView } from "./board/game_view.tsx";
import { CrashGuard } from "./code/crash_guard.tsx";
import { LinkNotices } from "./code/link_notices.tsx";
import { GameControls } from "./scenario/game_controls.tsx";
import { useLab } from "./state/lab.ts";
import { Tools } from "./tools.tsx";
import { useTournament } from "./tournament/tournament.ts";
import { TournamentPanel } from "./tournament/tournament_panel.tsx";

/** Survivor's lab. */
export function Page({ fields }: PageProps): JSX.Element {
  const lab = useLab(fields);
  const tournament = useTournament(lab);
  const { setup, link: { game } } = lab;
  const id = useMemo(() => ({ setup, game }), [setup, game]);
  const tools = <Tools lab={lab} tournament={tournament} />;

  return (
    <>
      <div class="page-head">
        <h1>Survivor</h1>
        <p>Design a wolf, and learn how well it survives.</p>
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

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PageProps } from "../shared/address.ts";
import { Notice } from "../shared/controls/notice.tsx";
import { GameControls } from "./scenario/game_controls.tsx";
import { GameView } from "./board/game_view.tsx";
import { useBench } from "./state/lab.ts";
import { TournamentPanel } from "./tournament/tournament_panel.tsx";
import { Workshop } from "./workshop.tsx";

/** Survivor's lab. */
export function Page({ fields }: PageProps): JSX.Element {
  const bench = useBench(fields), { lab, setup, problem } = bench;
  const id = useMemo(() => ({ setup, game: lab.game }), [setup, lab.game]);

  return (
    <>
      <div class="page-head">
        <h1>Survivor</h1>
        <p>Design a wolf, and learn how well it survives.</p>
        <GameControls bench={bench} />
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <GameView id={id}>
        <Workshop bench={bench} />
      </GameView>
      <TournamentPanel bench={bench} />
    </>
  );
}

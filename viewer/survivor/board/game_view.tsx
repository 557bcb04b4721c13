import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { boardOf, rosterOf } from "../../../lib/survivor/scenario/setup.ts";
import { formatCount } from "../../../lib/text.ts";
import { Notice } from "../../shared/controls/notice.tsx";
import { PlaybackBar, usePlayback } from "../../shared/controls/playback.tsx";
import { prefersStillness, useTheme } from "../../shared/theme.ts";
import { Board } from "./board.tsx";
import { useFrames } from "../replay/frames.ts";
import { looksOf } from "./looks.ts";
import type { GameId } from "../../../lib/survivor/threads/jobs.ts";
import { Population } from "./population.tsx";
import { SpeciesName } from "../species_name.tsx";

const SPEEDS = [1, 3, 10, 30, 100, 300, 1000];
const FIGHT_SECONDS = 0.45;

/** A hook: whether `condition` has held for long enough to be worth a word. */
function useLasting(condition: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLasting, condition ? 300 : 0, condition);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasting;
}

interface Props {
  id: GameId;
  /** Shown under the population. */
  children: ComponentChildren;
}

/** One game as it plays. Only this part of the page is drawn anew at each frame. */
export function GameView({ id, children }: Props): JSX.Element {
  const theme = useTheme();
  const playback = usePlayback(id.setup.scenario.turns, { speed: 10 });
  useLayoutEffect(playback.restart, [id]);
  const { position, playing, speed } = playback;

  // Until a new game's first frame comes, all of the view stays with the old game.
  const { id: seen, frame, printed, problem } = useFrames(id, Math.ceil(position));
  useLayoutEffect(() => {
    if (problem) playback.seek(frame?.turn ?? 0);
  }, [problem]);
  const roster = useMemo(() => rosterOf(seen.setup), [seen]);
  const looks = useMemo(() => looksOf(roster, theme), [roster, theme]);
  const { width, height } = boardOf(seen.setup);
  const turn = frame?.turn ?? 0;
  const slides = playing && !prefersStillness();
  const isBehind = useLasting(
    !problem && (seen !== id || Math.abs(position - turn) > (playing ? 2 + speed / 4 : 0)),
  );
  const fight = frame?.fights.at(-1);
  const name = (i: number): JSX.Element => <SpeciesName name={roster[i].name} look={looks[i]} />;

  return (
    <div class="workbench lab-bench">
      <section class="panel" aria-label="The game">
        <Board
          scene={{ width, height, looks }}
          frame={frame}
          time={slides ? Math.min(turn, Math.max(turn - 1, position)) : turn}
          linger={playing ? Math.max(1, speed * FIGHT_SECONDS) : 1}
        />
        <PlaybackBar playback={playback} unit="Turn" speeds={SPEEDS} />
        <p class="lab-latest small muted">
          {fight
            ? (
              <>
                Last fight, on turn {formatCount(fight.turn)}: {name(fight.winner)} beat{" "}
                {name(fight.loser)}
              </>
            )
            : "Animals that meet fight at rock, paper, scissors. The loser dies."}
        </p>
        {isBehind && (
          <Notice>
            Still playing up to there. The board and its counts show turn {formatCount(turn)}.
          </Notice>
        )}
        {problem && <Notice>The game stops here, at a fault in a programmed species.</Notice>}
        {printed && <pre class="lab-printed" tabIndex={0}><span>{printed}</span></pre>}
      </section>
      <div class="stack">
        <Population id={seen} looks={looks} turn={turn} census={frame?.census} />
        {children}
      </div>
    </div>
  );
}

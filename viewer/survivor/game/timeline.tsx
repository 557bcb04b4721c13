// The timeline's position is the number of turns played. Turns are counted from 0, so position 10
// is called "Turn 9", as it is in the CSV, in fights and in faults.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { formatCount } from "../../../lib/text.ts";
import { Notice } from "../../shared/controls/notice.tsx";
import { type Playback, PlaybackBar, usePlayback } from "../../shared/controls/playback.tsx";
import { prefersStillness } from "../../shared/theme.ts";
import type { Moment } from "../board/board_painter.ts";
import { type Shown, useFrames } from "../replay/frames.ts";
import type { Watched } from "../replay/jobs.ts";

/** In turns a second. */
const SPEEDS = [1, 3, 10, 30, 100, 300, 1000];
const FIGHT_SECONDS = 0.45;
const NOTICEABLE_LAG_MS = 300;

/** Where a watched game stands. */
export interface GameTimeline {
  /** It ends with the game, or before the turn of a fault that stops the game. */
  readonly playback: Playback;
  readonly shown: Shown;
  readonly moment: Moment;
  /** Whether what is shown has fallen behind the playback. */
  readonly isBehind: boolean;
  readonly followed: number | undefined;
  follow(animal: number | undefined): void;
}

/** A hook: whether `condition` has held for long enough to be worth a word. */
function useLasting(condition: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLasting, condition ? NOTICEABLE_LAG_MS : 0, condition);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasting;
}

/** A hook: plays a game from its start. */
export function useTimeline(
  watched: Watched,
  { startsPaused }: { startsPaused: boolean },
): GameTimeline {
  const [shown, request] = useFrames(watched);
  const halt = shown.watched === watched ? shown.halt : undefined;
  const length = halt ? Math.max(0, halt.turn) : watched.setup.scenario.turns;
  const playback = usePlayback(length, { speed: 10 });
  const { position, playing, speed } = playback;
  useLayoutEffect(() => startsPaused ? playback.seek(0) : playback.restart(), [watched]);

  const [choice, setChoice] = useState<{ watched: Watched; animal: number | undefined }>();
  const followed = choice?.watched === watched ? choice.animal : undefined;
  const wanted = Math.ceil(position);
  useEffect(() => request({ played: wanted, followed }), [watched, wanted, followed]);

  const played = shown.frame?.played ?? 0;
  const slides = playing && !prefersStillness();
  const allowedLag = playing ? 2 + speed / 4 : 0;
  return {
    playback,
    shown,
    moment: {
      frame: shown.frame,
      time: slides ? Math.min(played, Math.max(played - 1, position)) : played,
      fightTurns: playing ? Math.max(1, speed * FIGHT_SECONDS) : 1,
    },
    isBehind: useLasting(shown.watched !== watched || Math.abs(position - played) > allowedLag),
    followed,
    follow: (animal) => setChoice({ watched, animal }),
  };
}

/** The controls of the timeline, and a notice while the board is behind it. */
export function Timeline({ timeline }: { timeline: GameTimeline }): JSX.Element {
  const { playback, shown: { frame }, isBehind } = timeline;
  const lastTurn = formatCount(playback.length - 1);
  const describe = (played: number): string =>
    played === 0 ? "Start" : `Turn ${formatCount(played - 1)} of ${lastTurn}`;
  return (
    <>
      <PlaybackBar playback={playback} unit={describe} speeds={SPEEDS} />
      {isBehind && (
        <Notice>
          Still playing up to there. The board and its counts show{" "}
          {frame?.played ? `turn ${formatCount(frame.played - 1)}` : "the start"}.
        </Notice>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { replaySetup, type Report } from "../../../lib/survivor/report/report.ts";
import { Segmented } from "../../shared/controls/segmented.tsx";
import { GameView } from "../game/game_view.tsx";

interface Props {
  report: Report;
  /** Each new one brings the replay into sight, with the list of that species' deaths. */
  subject: { readonly species: number } | undefined;
}

/** The report's recorded games. */
export function Replays({ report, subject }: Props): JSX.Element | null {
  const [recording, setRecording] = useState(report.replays.at(0));
  const watched = useMemo(
    () => recording && { setup: replaySetup(report), game: recording.game, recording },
    [report, recording],
  );
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!subject) return;
    heading.current!.focus({ preventScroll: true });
    heading.current!.scrollIntoView();
  }, [subject]);
  if (!watched) return null;

  return (
    <section class="stack screen-only" aria-label="Replays">
      <div class="row between">
        <h2 ref={heading} tabIndex={-1}>Watch a game</h2>
        <Segmented
          label="Game"
          options={report.replays.map((each) => [each, `Game ${each.game}`] as const)}
          value={recording}
          onChange={setRecording}
        />
      </div>
      <GameView id={watched} subject={subject} startsPaused />
    </section>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../lib/puzzle/stored/result.ts";
import { plural } from "../../lib/text.ts";
import { Button } from "../shared/controls/button.tsx";
import { Figures } from "./figures.tsx";
import { ShareButton } from "./share_button.tsx";
import { describeGrid, describeScore, formatTime, titleOf } from "./words.ts";

/** How long the victory picture shows before the game ends. */
const VICTORY_MS = 8000;

function Trophy(): JSX.Element {
  return (
    <svg class="puzzle-trophy" viewBox="0 0 64 64" role="img" aria-label="Victory trophy">
      <path
        d="M17 14H8c0 12 5 17 13 18m26-18h9c0 12-5 17-13 18"
        fill="none"
        stroke="#e8930c"
        stroke-width="4"
        stroke-linejoin="round"
      />
      <path d="M28 38h8l2 13H26z" fill="#e8930c" />
      <path d="M16 7h32v15c0 12-7 19-16 19s-16-7-16-19z" fill="#ffc83d" />
      <path d="M40 7h8v15c0 12-7 19-16 19 6-4 8-11 8-19z" fill="#f5ab1f" />
      <path
        d="m32 13 2.8 5.7 6.2.9-4.5 4.4 1 6.2-5.5-3-5.5 3 1-6.2-4.5-4.4 6.2-.9z"
        fill="#fffbe6"
      />
      <rect x="18" y="50" width="28" height="9" rx="3" fill="#7a68f0" />
    </svg>
  );
}

/** What passes over the finished picture: a gleam, a shower of little pieces, and the trophy. */
export function Celebration(): JSX.Element {
  return (
    <div class="puzzle-celebration" aria-hidden="true">
      {Array.from(
        { length: 56 },
        (_, i) => (
          <i
            key={i}
            style={{ "--turn": i * 0.382 % 1, "--reach": i * 0.755 % 1, "--hue": i * 67 }}
          />
        ),
      )}
      <Trophy />
    </div>
  );
}

/** The player's count beside par and their best. */
export function ResultCard({ result, title }: { result: Result; title: string }): JSX.Element {
  const { setup, moves, par, best, seconds, hints } = result;
  return (
    <>
      <div class="puzzle-item">
        <Trophy />
        <div>
          <h2>{title}</h2>
          <p>{describeScore(result)}{hints > 0 && `, with ${plural(hints, "hint")}`}.</p>
          <p class="muted small">{titleOf(setup.picture)}, {describeGrid(setup)}</p>
        </div>
      </div>
      <Figures of={{ Moves: moves, Par: par, Best: best, Time: formatTime(seconds) }} />
    </>
  );
}

/** The victory screen. It ends the game after a delay, unless the player asks to stay. */
export function Victory({ result, onEnd }: { result: Result; onEnd: () => void }): JSX.Element {
  const [staying, setStaying] = useState(false);
  const panel = useRef<HTMLElement>(null);
  // On a phone it is under the board.
  useEffect(() => void panel.current!.scrollIntoView({ block: "nearest" }), []);
  useEffect(() => {
    if (staying) return;
    const timer = setTimeout(onEnd, VICTORY_MS);
    return () => clearTimeout(timer);
  }, [staying]);

  return (
    <section ref={panel} class="panel puzzle-victory" aria-label="Victory">
      <ResultCard result={result} title="Solved!" />
      <div class="puzzle-buttons">
        <Button kind="primary" icon="check" onClick={onEnd}>Done</Button>
        <Button icon="pause" aria-pressed={staying} onClick={() => setStaying(!staying)}>
          Stay
        </Button>
        <ShareButton setup={result.setup} />
      </div>
      {!staying && (
        <div
          class="puzzle-countdown"
          style={{ animationDuration: `${VICTORY_MS}ms` }}
        />
      )}
    </section>
  );
}

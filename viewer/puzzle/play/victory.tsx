import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Result } from "../../../lib/puzzle/stored/result.ts";
import { plural } from "../../../lib/text.ts";
import { Button } from "../../shared/controls/button.tsx";
import { freshSeed } from "../../../lib/seed.ts";
import { navigate } from "../../shared/address.ts";
import { linkTo } from "../links.ts";
import { Best } from "../start/best.tsx";
import { describeScore } from "../words.ts";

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

/** A win in words. The children say more of it. */
export function ResultCard(
  { result, title, children }: { result: Result; title: string; children?: ComponentChildren },
): JSX.Element {
  const { moves, par, hints } = result;
  return (
    <div class="puzzle-item">
      <Trophy />
      <div>
        <h2>{title}</h2>
        <p>{describeScore(moves - par)}{hints > 0 && `, with ${plural(hints, "hint")}`}.</p>
        {children}
      </div>
    </div>
  );
}

interface Props {
  result: Result;
  isRecord: boolean;
  /** Whether a dialog is open, and so the game must not end. */
  isWaiting: boolean;
  onShare: () => void;
  onEnd: () => void;
}

/** The victory screen. It ends the game after a delay, unless the player asks to stay. */
export function Victory({ result, isRecord, isWaiting, onShare, onEnd }: Props): JSX.Element {
  const [isStaying, setStaying] = useState(false);
  const isCounting = !isStaying && !isWaiting;
  useEffect(() => {
    if (!isCounting) return;
    const timer = setTimeout(onEnd, VICTORY_MS);
    return () => clearTimeout(timer);
  }, [isCounting]);

  // Not a button, which the key that won the game might go on to press.
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current!.focus(), []);

  function playAnother(): void {
    navigate(linkTo({ ...result.setup, eitherWay: true, seed: freshSeed() }), { replace: true });
  }

  return (
    <section ref={panel} tabIndex={-1} class="panel puzzle-victory" aria-label="Victory">
      <ResultCard result={result} title={isRecord ? "Solved! A new best" : "Solved!"}>
        <Best choice={result.setup} />
      </ResultCard>
      <div class="puzzle-buttons">
        <Button kind="primary" icon="play" onClick={playAnother}>Play another</Button>
        <Button
          icon="pause"
          aria-pressed={isStaying}
          onClick={() => setStaying(!isStaying)}
        >
          Stay
        </Button>
        <Button icon="send" onClick={onShare}>Share</Button>
        <Button icon="check" onClick={onEnd}>Done</Button>
      </div>
      {isCounting && (
        <div class="puzzle-countdown" style={{ animationDuration: `${VICTORY_MS}ms` }} />
      )}
    </section>
  );
}

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board } from "../../lib/puzzle/board.ts";
import { arrange, crop } from "../../lib/puzzle/image/cut.ts";
import { boardOf } from "../../lib/puzzle/game/game.ts";
import { partlySolved, upright } from "../../lib/puzzle/game/solver_replay.ts";
import { navigate } from "../shared/address.ts";
import { Button } from "../shared/controls/button.tsx";
import { Notice } from "../shared/controls/notice.tsx";
import { PlaybackBar, usePlayback } from "../shared/controls/playback.tsx";
import { prefersStillness } from "../shared/theme.ts";
import { startWorker } from "../shared/workers/client.ts";
import { useShortcuts } from "./listen.ts";
import type { OpenDeal } from "./open_deal.ts";
import { linkTo, START } from "./places.ts";
import { WholePicture } from "./preview.tsx";
import { isShelved } from "./shelf.ts";
import type { SolverMessage } from "./solver_worker.ts";
import source from "./solver_worker.ts" with { type: "text" };
import { Pieces, Stage } from "./stage.tsx";

/** Pieces a second. */
const SPEEDS = [1, 4, 10, 25, 50];
/** The slowest speed that finishes within this many seconds is the first used. */
const SHOW_SECONDS = 8;

/** A hook: runs the solver in a worker, which stops when the component goes. */
function useSolver({ picture, likeness, save }: OpenDeal, board: Board): SolverMessage | Error {
  const [latest, setLatest] = useState<SolverMessage | Error>(0);
  useEffect(() => {
    const { rows, columns, turns } = save.setup, worker = startWorker(source);
    const shuffled = arrange(crop(picture, { rows, columns }), board);
    worker.onmessage = ({ data }: MessageEvent<SolverMessage>) =>
      setLatest(typeof data === "number" ? data : upright(data, { board, turns, likeness }));
    worker.onerror = ({ message }) => setLatest(new Error(message));
    worker.postMessage([shuffled, { rows, columns, turns }], [shuffled.data.buffer]);
    return () => worker.terminate();
  }, []);
  return latest;
}

function Verdict({ right, count }: { right: number; count: number }): JSX.Element {
  if (right === count) {
    return <Notice tone="success">Restored: all {count} pieces look right.</Notice>;
  }
  return <Notice>The result is not perfect: {right} of {count} pieces are in place.</Notice>;
}

/** The solver at work on a copy of the player's board, in the order that it placed the pieces. */
export function WatchScreen({ deal }: { deal: OpenDeal }): JSX.Element {
  const { setup, game } = deal.save;
  const board = useMemo(() => boardOf(game), [game]), count = board.cells.length;
  const latest = useSolver(deal, board);
  const solution = typeof latest === "number" || latest instanceof Error ? undefined : latest;
  const speed = SPEEDS.find((speed) => count <= speed * SHOW_SECONDS)!;
  const playback = usePlayback(solution ? count : 0, { speed });
  const step = Math.floor(playback.position);
  useLayoutEffect(() => {
    if (solution && prefersStillness()) playback.seek(count);
  }, [solution]);

  const right = useMemo(
    () => solution?.order.filter((cell) => deal.likeness(solution.cells[cell], cell)) ?? [],
    [solution],
  );
  const scene = useMemo(() => {
    if (!solution || step === 0) return { board };
    // At the end the wrong pieces fade, unless they are so many that the result would be hidden.
    const lit = step === count && right.length > count / 2 ? right : solution.order.slice(0, step);
    return { board: partlySolved(board, solution, step), lit: new Set(lit) };
  }, [solution, step]);

  const hasGame = isShelved(setup);
  const leave = (): void => navigate(hasGame ? linkTo(setup) : START, { replace: true });
  useShortcuts({ escape: leave });
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current!.querySelector("button")!.focus({ preventScroll: true }), []);

  return (
    <div class="workbench puzzle-bench">
      <Stage grid={board}>
        <Pieces picture={deal.picture} scene={scene} />
        {step === count && right.length === count && (
          <WholePicture picture={deal.picture} grid={board} />
        )}
      </Stage>
      <section class="panel" ref={panel}>
        <h2>Solving from the pixels alone</h2>
        {typeof latest === "number" && <progress value={latest} aria-label="Solving" />}
        {latest instanceof Error && (
          <Notice tone="error">The solver failed: {latest.message}</Notice>
        )}
        {solution && <PlaybackBar playback={playback} unit="Piece" speeds={SPEEDS} />}
        {step === count && <Verdict right={right.length} count={count} />}
        <div class="puzzle-buttons">
          <Button icon="undo" onClick={leave}>{hasGame ? "Back to your game" : "Back"}</Button>
          {!hasGame && <Button onClick={() => navigate(linkTo(setup))}>Try this deal</Button>}
        </div>
        <p class="muted small">
          The solver sees only the shuffled pieces, and joins the edges that match best. Edges
          cannot tell which way is up, so that alone comes from the answer.
          {hasGame && " Your own game is untouched."}
        </p>
      </section>
    </div>
  );
}

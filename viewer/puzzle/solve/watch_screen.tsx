import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Board } from "../../../lib/puzzle/board.ts";
import { boardOf } from "../../../lib/puzzle/game/game.ts";
import { groupsOf } from "../../../lib/puzzle/game/groups.ts";
import { partlySolved, upright } from "../../../lib/puzzle/game/solver_replay.ts";
import { arrange } from "../../../lib/puzzle/image/cut.ts";
import type { Solution } from "../../../lib/puzzle/solver/solve.ts";
import { navigate } from "../../shared/address.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { PlaybackBar } from "../../shared/controls/playback.tsx";
import { type Task, useTask, type Work } from "../../shared/workers/task.ts";
import { BoardScreen } from "../board/screen.tsx";
import { Stage } from "../board/stage.tsx";
import { linkTo, START } from "../links.ts";
import { useShortcuts } from "../listen.ts";
import { useDealView } from "../play/deal_view.ts";
import type { OpenDeal } from "../play/open_deal.ts";
import { isSaved } from "../storage/saved_games.ts";
import { SPEEDS, useReplay } from "./replay.ts";
import { startSolver } from "./solver.ts";

/** A hook: the share of the solver's work that is done, and at last its solution. */
function useSolver({ cropped, likeness, save }: OpenDeal, board: Board): Task<number | Solution> {
  return useTask(useCallback<Work<number | Solution>>(async (signal, report) => {
    const { rows, columns, turns } = save.setup;
    const picture = arrange(cropped, board);
    const solution = await startSolver(signal).run(
      "solve",
      { picture, rows, columns, turns },
      { onProgress: (share) => report(() => share), transfer: [picture.data.buffer] },
    );
    return upright(solution, { board, turns, likeness });
  }, []));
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
  const board = useMemo(() => boardOf(game), [game]);
  const count = board.cells.length;
  const view = useDealView(deal);
  const { value = 0, problem } = useSolver(deal, board);
  const solution = typeof value === "number" ? undefined : value;
  const playback = useReplay(count, solution !== undefined);
  const step = Math.floor(playback.position);

  const right = useMemo(
    () => solution?.order.filter((cell) => deal.likeness(solution.cells[cell], cell)) ?? [],
    [solution],
  );
  const scene = useMemo(() => {
    if (!solution || step === 0) return { board };
    // At the end the wrong pieces fade, unless they are so many that the result would be hidden.
    const lit = step === count && right.length > count / 2 ? right : solution.order.slice(0, step);
    const partial = partlySolved(board, solution, step);
    return { board: partial, groups: groupsOf(partial, deal.likeness), lit: new Set(lit) };
  }, [solution, step]);

  const hasGame = isSaved(setup);
  const leave = (): void => navigate(hasGame ? linkTo(setup) : START, { replace: true });
  useShortcuts({ escape: leave });
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => buttons.current!.querySelector("button")!.focus({ preventScroll: true }),
    [],
  );

  const side = (
    <section class="panel" aria-label="The solver">
      {step === count && <Verdict right={right.length} count={count} />}
      {problem && <Notice tone="error">The solver failed: {problem}</Notice>}
      {typeof value === "number" && !problem && <progress value={value} aria-label="Solving" />}
      {solution && <PlaybackBar playback={playback} unit="Piece" speeds={SPEEDS} />}
      <div class="puzzle-buttons" ref={buttons}>
        <Button icon="undo" onClick={leave}>{hasGame ? "Back to your game" : "Back"}</Button>
        {!hasGame && <Button onClick={() => navigate(linkTo(setup))}>Try this deal</Button>}
      </div>
      <p class="muted small puzzle-aside">
        The solver sees only the shuffled pieces, and joins the edges that match best. Edges cannot
        tell which way is up, so that alone comes from the answer.
        {hasGame && " Your own game is untouched."}
      </p>
    </section>
  );
  return (
    <BoardScreen
      title="Picture puzzle"
      shape={setup.columns / setup.rows}
      bar={<h2>Solving from the pixels alone</h2>}
      side={side}
    >
      <Stage view={view} scene={scene} />
    </BoardScreen>
  );
}

import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { wholeBoard } from "../../../lib/puzzle/board.ts";
import { partlySolved } from "../../../lib/puzzle/game/solver_replay.ts";
import { drawTiles } from "../../../lib/puzzle/solver/layout/draw.ts";
import type { Tiles } from "../../../lib/puzzle/solver/layout/tiles.ts";
import type { Solution } from "../../../lib/puzzle/solver/solve.ts";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { useTask, type Work } from "../../shared/workers/task.ts";
import { BoardScreen } from "../board/screen.tsx";
import { Stage, useBoardView } from "../board/stage.tsx";
import { cutPieces, type Pieces } from "../board/tiles.ts";
import { useReplay } from "../solve/replay.ts";
import { startSolver } from "../solve/solver.ts";
import { MendStep } from "./mend_step.tsx";
import { advance, type Restoration } from "./restoration.ts";

/** The solver's pieces going to their places, until they are there or the player skips that. */
function Replay(
  { solution, pieces, onEnd }: { solution: Solution; pieces: Pieces; onEnd: () => void },
): JSX.Element {
  const count = solution.cells.length;
  const view = useBoardView(solution, pieces);
  const step = Math.floor(useReplay(count, true).position);
  const scene = useMemo(() => ({
    board: partlySolved(wholeBoard(solution), solution, step),
    lit: new Set(solution.order.slice(0, step)),
  }), [step]);
  useEffect(() => {
    if (step === count) onEnd();
  }, [step]);
  return (
    <BoardScreen
      title="Restore a picture"
      shape={solution.columns / solution.rows / view.aspect}
      bar={<h2>Placing the pieces</h2>}
      side={
        <div class="panel">
          <progress value={step} max={count} aria-label="Pieces placed" />
          <Button icon="step" onClick={onEnd}>Skip to the result</Button>
        </div>
      }
    >
      <Stage view={view} scene={scene} />
    </BoardScreen>
  );
}

interface Props {
  restoration: Restoration;
  tiles: Tiles;
  onChangeGrid: () => void;
}

/** Solves the tiles, shows them placed, and then hands the result over to be mended. */
export function SolveStep({ restoration, tiles, onChangeGrid }: Props): JSX.Element {
  const { settings, solution } = restoration;
  const [isShown, setShown] = useState(solution !== undefined);
  const pieces = useMemo(
    () => cutPieces(drawTiles(tiles, wholeBoard(tiles.layout), { leftover: false }), tiles.layout),
    [],
  );
  const solve = useCallback<Work<number>>(async (signal, report) => {
    const solution = await startSolver(signal).run("solveTiles", { tiles, ...settings }, {
      onProgress: (share) => report(() => share),
    });
    advance({ solution });
    return 1;
  }, []);
  const { value: share = 0, problem } = useTask(solution ? undefined : solve);

  if (!solution) {
    return (
      <div class="puzzle-invitation">
        <h1>Solving</h1>
        {problem
          ? <Notice tone="error">{problem}</Notice>
          : <progress value={share} aria-label="Solving" />}
        <Button onClick={onChangeGrid}>Cancel</Button>
      </div>
    );
  }
  if (!isShown) return <Replay solution={solution} pieces={pieces} onEnd={() => setShown(true)} />;
  return (
    <MendStep
      key={solution}
      restoration={restoration}
      tiles={tiles}
      pieces={pieces}
      onChangeGrid={onChangeGrid}
    />
  );
}

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { turnedBoard } from "../../../lib/puzzle/board.ts";
import { doubtsOn, sureGroupsOf } from "../../../lib/puzzle/game/mending.ts";
import { turnedSolution } from "../../../lib/puzzle/game/solver_replay.ts";
import { describeConfidence } from "../../../lib/puzzle/solver/confidence.ts";
import { drawTiles } from "../../../lib/puzzle/solver/layout/draw.ts";
import type { Tiles } from "../../../lib/puzzle/solver/layout/tiles.ts";
import { navigate } from "../../shared/address.ts";
import { ZoomButtons } from "../../shared/canvas/zoom_buttons.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { Notice } from "../../shared/controls/notice.tsx";
import { createStore } from "../../shared/store.ts";
import { download } from "../../shared/transfer.ts";
import { Controller } from "../board/controller.ts";
import { Outline } from "../board/marks.tsx";
import { MoveButtons } from "../board/move_buttons.tsx";
import { PlayableBoard } from "../board/playable_board.tsx";
import { isPanPress } from "../board/pointer.ts";
import { BoardScreen, FullScreenButton } from "../board/screen.tsx";
import { useBoardView } from "../board/stage.tsx";
import type { Pieces } from "../board/tiles.ts";
import { START } from "../links.ts";
import { useShortcuts } from "../listen.ts";
import { canvasOf } from "../photo/pixels.ts";
import { reminderOfControls } from "../play/help_dialog.tsx";
import { attempt } from "../problem.tsx";
import { advance, type Restoration } from "./restoration.ts";

interface Props {
  restoration: Restoration;
  tiles: Tiles;
  pieces: Pieces;
  onChangeGrid: () => void;
}

/** The solver's result with its doubts marked, to mend with the game's moves and to save. */
export function MendStep({ restoration, tiles, pieces, onChangeGrid }: Props): JSX.Element {
  const solution = restoration.solution!;
  const { rows, columns, cells } = solution;
  const isSquare = pieces.width === pieces.height;
  const [movesGroups] = useState(() => createStore(false));
  const [controller] = useState((): Controller => {
    const untouched = { deal: { rows, columns, cells }, turns: true, moves: [], undone: [] };
    return new Controller(restoration.game ?? untouched, {
      quarters: isSquare ? 1 : 2,
      groupsOf: (board) => sureGroupsOf(board, solution),
      movesGroups: movesGroups.get,
      allowsAction: () => true,
      onChange: () => advance({ game: controller.position.get().game }),
    });
  });
  const { game, board, refusal } = controller.position.use();
  const groups = movesGroups.use();
  const view = useBoardView(solution, pieces, { pansOn: isPanPress });
  const doubts = useMemo(() => doubtsOn(board, solution), [board]);
  const [showsMarks, setShowsMarks] = useState(true);
  const [isSaving, setSaving] = useState(false);
  useShortcuts({ escape: () => controller.drop() });

  /** Turns the picture a quarter, or a half where its shape must stay. Its history starts again. */
  function turnWhole(): void {
    const quarters = isSquare && (tiles.loose || rows === columns) ? 1 : 2;
    const turn = <T,>(thing: T, once: (thing: T) => T): T =>
      quarters === 1 ? once(thing) : once(once(thing));
    advance({
      solution: turn(solution, turnedSolution),
      game: { ...game, deal: turn(board, turnedBoard), moves: [], undone: [] },
    });
  }

  async function save(): Promise<void> {
    setSaving(true);
    const name = `${restoration.input.name.replace(/\.\w+$/, "")}-restored.png`;
    await attempt(async () =>
      download(name, await canvasOf(drawTiles(tiles, board)).convertToBlob())
    );
    setSaving(false);
  }

  const bar = (
    <>
      <Button kind="quiet" icon="close" label="Leave" onClick={() => navigate(START)} />
      <h2>Restore</h2>
      <ZoomButtons zoom={view.zoom} />
      <FullScreenButton />
    </>
  );
  const side = (
    <>
      <Notice tone={solution.sure ? "success" : "info"}>{describeConfidence(solution)}</Notice>
      <p class="puzzle-status muted" role="status">
        {refusal ?? reminderOfControls({ turns: true, groups })}
      </p>
      <div class="puzzle-tools">
        <MoveButtons controller={controller} />
        <Button icon="group" aria-pressed={groups} onClick={() => movesGroups.set(!groups)}>
          Groups
        </Button>
        <Button icon="eye" aria-pressed={showsMarks} onClick={() => setShowsMarks(!showsMarks)}>
          Marks
        </Button>
      </div>
      <div class="puzzle-buttons">
        <Button onClick={onChangeGrid}>Change the grid</Button>
        <Button icon="turn" onClick={turnWhole}>Turn it all</Button>
        <Button kind="primary" icon="download" aria-disabled={isSaving} onClick={save}>
          {isSaving ? "Saving…" : "Save a PNG"}
        </Button>
      </div>
    </>
  );
  return (
    <BoardScreen
      title="Restore a picture"
      shape={columns / rows / view.aspect}
      bar={bar}
      side={side}
    >
      <PlayableBoard controller={controller} view={view} isSeamless={!showsMarks}>
        {showsMarks && <Outline grid={board} kind="doubt" cells={doubts} />}
      </PlayableBoard>
    </BoardScreen>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Board, Cell } from "../../../lib/puzzle/board.ts";
import { dropMove } from "../../../lib/puzzle/game/hand.ts";
import { applyMove, carryOf, fitsBoard, type Move } from "../../../lib/puzzle/game/move.ts";
import { useListeners, useShortcuts } from "../listen.ts";
import { CellGrid } from "./cell_grid.tsx";
import type { Controller } from "./controller.ts";
import { Melting, Outline } from "./marks.tsx";
import { followPointer } from "./pointer.ts";
import { type BoardView, Stage } from "./stage.tsx";

/** How long the hand must stay over a cell for the pieces that it would displace to show. */
const SETTLE_MS = 120;

/** By cell, the pieces that a move would send to the cells that it leaves. */
function displacedBy(move: Move, board: Board): Map<number, Cell> {
  const { cells } = carryOf(move);
  const after = { ...board, cells: [...board.cells] };
  applyMove(after, move);
  const held = new Set(cells.map((cell) => board.cells[cell].piece));
  const left = cells.filter((cell) => !held.has(after.cells[cell].piece));
  return new Map(left.map((cell) => [cell, after.cells[cell]]));
}

/** A hook: those pieces, once the drop has stayed the same for a moment. A sweep redraws nothing. */
function useDisplaced(drop: Move | undefined, board: Board): Map<number, Cell> | undefined {
  const [settled, setSettled] = useState<Move>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(drop), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [drop]);
  const isShown = drop !== undefined && drop === settled;
  return useMemo(() => isShown ? displacedBy(drop, board) : undefined, [isShown, settled, board]);
}

interface Props {
  controller: Controller;
  view: BoardView;
  /** What lies over the window. */
  cover?: ComponentChildren;
  /** Whether to hide every seam, to show the picture as it is. */
  isSeamless?: boolean;
  /** What to draw in place of the pieces as they lie. */
  shownBoard?: Board;
  /** Marks on the board. */
  children?: ComponentChildren;
}

/** A board whose pieces are moved by mouse, touch and keyboard. */
export function PlayableBoard(
  { controller, view, cover, isSeamless, shownBoard, children }: Props,
): JSX.Element {
  const { board, groups, hand, newJoins } = controller.position.use();
  const aim = controller.aim.use();
  const drop = useMemo(
    () => hand && aim.cell !== undefined ? dropMove(hand, aim.cell) : undefined,
    [hand, aim.cell],
  );
  const fits = useMemo(() => drop && fitsBoard(board, drop), [drop]);
  const displaced = useDisplaced(fits ? drop : undefined, board);

  useListeners((signal) => followPointer(view, controller, signal));
  const undo = (): void => controller.undo();
  const redo = (): void => controller.redo();
  useShortcuts({ z: undo, y: redo, "ctrl+z": undo, "ctrl+y": redo, "ctrl+shift+z": redo });

  const shownGroups = useMemo(() => isSeamless ? groups.map(() => groups[0]) : groups, [
    groups,
    isSeamless,
  ]);
  const scene = {
    board: shownBoard ?? board,
    groups: shownGroups,
    hand,
    displaced,
  };
  return (
    <Stage view={view} scene={scene} handAt={aim} cover={cover}>
      <CellGrid controller={controller} view={view} />
      {newJoins.length > 0 && <Melting grid={board} seams={newJoins} />}
      {children}
      {hand && drop && (
        <Outline
          grid={board}
          kind={fits ? "landing" : "misfit"}
          cells={hand.cells}
          carry={carryOf(drop)}
        />
      )}
    </Stage>
  );
}

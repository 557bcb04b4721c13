import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, Cell } from "../../../lib/puzzle/board.ts";
import { dropMove, type Hand } from "../../../lib/puzzle/game/hand.ts";
import { applyMove, carryOf, fitsBoard, type Move } from "../../../lib/puzzle/game/move.ts";
import { useListeners, useShortcuts } from "../listen.ts";
import { CellGrid } from "./cell_grid.tsx";
import type { Controller } from "./controller.ts";
import { Melting, Outline } from "./marks.tsx";
import { followPointer } from "./pointer.ts";
import { type BoardView, Stage } from "./stage.tsx";

/** What dropping a hand would do: the pieces that it would send to the cells it left, if it fits. */
function previewDrop(
  board: Board,
  hand: Hand,
  cell: number,
): { move: Move; displaced?: Map<number, Cell> } {
  const move = dropMove(hand, cell);
  if (!fitsBoard(board, move)) return { move };
  const after = { ...board, cells: [...board.cells] };
  applyMove(after, move);
  const held = new Set(hand.cells.map((cell) => board.cells[cell].piece));
  const left = hand.cells.filter((cell) => !held.has(after.cells[cell].piece));
  return { move, displaced: new Map(left.map((cell) => [cell, after.cells[cell]])) };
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
    () => hand && aim.cell !== undefined ? previewDrop(board, hand, aim.cell) : undefined,
    [board, hand, aim.cell],
  );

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
    displaced: drop?.displaced,
  };
  return (
    <Stage view={view} scene={scene} handAt={aim} cover={cover}>
      <CellGrid controller={controller} view={view} />
      {newJoins.length > 0 && <Melting grid={board} seams={newJoins} />}
      {children}
      {hand && drop && (
        <Outline
          grid={board}
          kind={drop.displaced ? "landing" : "misfit"}
          cells={hand.cells}
          carry={carryOf(drop.move)}
        />
      )}
    </Stage>
  );
}

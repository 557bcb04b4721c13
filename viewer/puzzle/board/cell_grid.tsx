// The grid over the pieces, which takes the keyboard's input and speaks for them.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Grid } from "../../../lib/puzzle/board.ts";
import { useShortcuts } from "../listen.ts";
import { describeCell } from "../words.ts";
import type { Controller } from "./controller.ts";
import type { BoardView } from "./stage.tsx";

/** The cell that a key moves the cursor to, if it is a key that moves it. */
function stepFrom({ rows, columns }: Grid, cell: number, key: string): number | undefined {
  const column = cell % columns;
  const row = (cell - column) / columns;
  return {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < columns - 1 ? cell + 1 : cell,
    ArrowUp: row > 0 ? cell - columns : cell,
    ArrowDown: row < rows - 1 ? cell + columns : cell,
    Home: cell - column,
    End: cell - column + columns - 1,
    PageUp: column,
    PageDown: (rows - 1) * columns + column,
  }[key];
}

export function CellGrid(
  { controller, view: { zoom, aspect } }: { controller: Controller; view: BoardView },
): JSX.Element {
  const { board, groups, hand } = controller.position.use();
  const tabStop = controller.cursor.use();
  const { rows, columns } = board;
  const grid = useRef<HTMLDivElement>(null);

  const hasFocus = (): boolean => grid.current!.contains(document.activeElement);

  function focusOn(cell: number): void {
    const row = grid.current!.children[Math.floor(cell / columns)];
    (row.children[cell % columns] as HTMLElement).focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent, from: number): void {
    const isGrab = event.key === " " || event.key === "Enter";
    // What is in hand goes on from where it is, though the mouse may have carried it there.
    if (controller.isHolding) from = controller.aim.get().cell ?? from;
    const cell = isGrab ? from : stepFrom(board, from, event.key);
    // Shift with an arrow pans.
    if (cell === undefined || event.altKey || event.metaKey || (event.shiftKey && !isGrab)) return;
    event.preventDefault();
    focusOn(cell);
    const x = cell % columns + 0.5;
    const y = Math.floor(cell / columns) + 0.5;
    zoom.reveal({ x, y: y * aspect });
    // A little off centre, so that the piece underneath shows.
    controller.aim.set({ x: x + 0.14, y: y - 0.14, cell });
    if (!isGrab || event.repeat) return;
    if (controller.isHolding) controller.drop(cell, { keepsMisfit: true });
    else controller.pick(cell, { alone: event.shiftKey });
  }

  // The arrows lead back to the board, as after a click on a button.
  function refocus(): void {
    if (!hasFocus()) focusOn(controller.cursor.get());
  }
  useLayoutEffect(() => focusOn(0), []);
  useLayoutEffect(() => {
    if (hasFocus()) focusOn(tabStop);
  }, [tabStop]);
  useShortcuts({
    r({ shiftKey }): void {
      controller.turn(controller.aim.get().cell ?? controller.cursor.get(), shiftKey ? -1 : 1);
    },
    arrowup: refocus,
    arrowdown: refocus,
    arrowleft: refocus,
    arrowright: refocus,
  });

  return useMemo(() => {
    const held = new Set(hand?.cells);
    const gridCell = (cell: number): JSX.Element => (
      <div
        key={cell}
        role="gridcell"
        tabIndex={cell === tabStop ? 0 : -1}
        aria-label={describeCell(board, cell, groups[cell])}
        aria-selected={held.has(cell)}
        onKeyDown={(event) => onKeyDown(event, cell)}
        onFocus={() => controller.cursor.set(cell)}
      />
    );
    return (
      <div
        ref={grid}
        role="grid"
        class={`puzzle-grid ${hand ? "holding" : ""}`}
        aria-label="Puzzle board"
        aria-description="Arrows move, Space picks up and drops, R turns."
        aria-multiselectable
      >
        {Array.from({ length: rows }, (_, row) => (
          <div key={row} role="row">
            {Array.from({ length: columns }, (_, column) => gridCell(row * columns + column))}
          </div>
        ))}
      </div>
    );
  }, [board, groups, hand?.cells, tabStop]);
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Grid } from "../../lib/puzzle/board.ts";
import { useListeners, useShortcuts } from "./listen.ts";
import { followPointer } from "./pointer.ts";
import { WholePicture } from "./preview.tsx";
import type { Session } from "./session.ts";
import { Pieces, Stage } from "./stage.tsx";
import type { Table } from "./table.ts";
import { Celebration } from "./victory.tsx";
import { describePiece, describePlace } from "./words.ts";

/** The cell that a key moves the cursor to, if it is a key that moves it. */
function stepFrom({ rows, columns }: Grid, cell: number, key: string): number | undefined {
  const column = cell % columns, row = (cell - column) / columns;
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

/** The board in play: the pieces, and over them the grid that takes input and speaks for them. */
export function PlayBoard({ session }: { session: Session }): JSX.Element {
  const { board, held, hint, peeking, result } = session.state.use();
  const { rows, columns } = board, { picture } = session.deal;
  const grid = useRef<HTMLDivElement>(null);
  const table = useRef<Table | undefined>(undefined);
  /** The cell that has the focus, or had it last: as state to draw, and as a ref for listeners. */
  const [tabStop, setTabStop] = useState(0), cursor = useRef(0);
  /** The cell that the pointer or the cursor last came to. */
  const aim = useRef<number | undefined>(0);
  const [target, setTarget] = useState<number>();

  const hasFocus = (): boolean => grid.current!.contains(document.activeElement);

  function aimAt(cell: number | undefined): void {
    aim.current = cell;
    if (session.isHolding) setTarget(cell);
  }

  function focusOn(cell: number): void {
    (grid.current!.children[Math.floor(cell / columns)].children[cell % columns] as HTMLElement)
      .focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent, from: number): void {
    const isGrab = event.key === " " || event.key === "Enter";
    // A piece in hand goes on from where it is, though the mouse may have carried it there.
    if (session.isHolding) from = aim.current ?? from;
    const cell = isGrab ? from : stepFrom(board, from, event.key);
    if (cell === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    focusOn(cell);
    document.activeElement!.scrollIntoView({ block: "nearest" });
    // A little off centre, so that the piece underneath shows.
    table.current!.moveHand({ x: cell % columns + 0.62, y: Math.floor(cell / columns) + 0.38 });
    if (isGrab && !event.repeat) {
      if (session.isHolding) session.drop(cell);
      else session.pick(cell);
    }
    aimAt(cell);
  }

  useListeners((signal) => {
    focusOn(0);
    followPointer(grid.current!, {
      session,
      signal,
      onPoint(spot, cell): void {
        table.current!.moveHand(spot, { closely: true });
        aimAt(cell);
        // While the cursor shows, it marks the piece that R would turn.
        if (cell !== undefined && grid.current!.querySelector(":focus-visible")) focusOn(cell);
      },
    });
  });
  // The arrows lead back to the board, as after a click on a button.
  const refocus = (): void => {
    if (!hasFocus()) focusOn(cursor.current);
  };
  useShortcuts({
    r(): void {
      const cell = aim.current ?? (hasFocus() ? cursor.current : undefined);
      if (cell !== undefined && hasFocus()) focusOn(cell);
      session.turn(cell);
    },
    arrowup: refocus,
    arrowdown: refocus,
    arrowleft: refocus,
    arrowright: refocus,
  });
  useLayoutEffect(() => setTarget(held), [held]);

  function markOf(cell: number): string | undefined {
    if (held !== undefined && cell === target) return "target";
    if (hint?.kind === "turn") return cell === hint.cell ? "hint turn" : undefined;
    if (cell === hint?.to) return "hint goal";
    return cell === hint?.from && held !== cell ? "hint" : undefined;
  }

  const gridCell = (cell: number): JSX.Element => (
    <div
      key={cell}
      role="gridcell"
      class={markOf(cell)}
      tabIndex={cell === tabStop ? 0 : -1}
      aria-label={`${describePlace(board, cell)}: ${describePiece(board.cells[cell])}`}
      aria-selected={cell === held}
      onKeyDown={(event) => onKeyDown(event, cell)}
      onFocus={() => {
        setTabStop(cursor.current = cell);
        aimAt(cell);
      }}
    />
  );

  return (
    <Stage grid={board}>
      <Pieces picture={picture} scene={{ board, held }} tableRef={table} />
      {(peeking || result) && <WholePicture picture={picture} grid={board} />}
      <div
        ref={grid}
        role="grid"
        class={`puzzle-grid ${held !== undefined ? "holding" : peeking || result ? "still" : ""}`}
        aria-label="Puzzle board"
        aria-describedby="puzzle-keys"
      >
        {Array.from({ length: rows }, (_, row) => (
          <div key={row} role="row">
            {Array.from({ length: columns }, (_, column) => gridCell(row * columns + column))}
          </div>
        ))}
      </div>
      {result && <Celebration />}
    </Stage>
  );
}

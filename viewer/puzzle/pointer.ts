// Mouse: a click picks up, a second click or the end of a drag drops, and a right click turns.
// Touch: a drag moves and a tap turns.

import type { Session } from "./session.ts";
import type { Spot } from "./table.ts";

/** A press that wanders further than this many CSS pixels is a drag. */
const DRAG_PIXELS = 8;

interface Options {
  readonly session: Session;
  /** Told where the pointer is, and on which cell, if any. */
  readonly onPoint: (spot: Spot, cell: number | undefined) => void;
  readonly signal: AbortSignal;
}

/** Turns pointer events on and around the `board` element into a session's actions. */
export function followPointer(board: HTMLElement, { session, onPoint, signal }: Options): void {
  const { rows, columns, turns } = session.deal.save.setup;

  let press: { cell: number; x: number; y: number; touch: boolean; dragged?: boolean } | undefined;

  function locate({ clientX, clientY }: MouseEvent): number | undefined {
    const { left, top, width, height } = board.getBoundingClientRect();
    const x = (clientX - left) / width * columns, y = (clientY - top) / height * rows;
    const inside = x >= 0 && x < columns && y >= 0 && y < rows;
    const cell = inside ? Math.floor(y) * columns + Math.floor(x) : undefined;
    onPoint({ x, y }, cell);
    return cell;
  }

  function cancel(): void {
    press = undefined;
    session.drop();
  }

  addEventListener("pointerdown", (event) => {
    // A second finger is the start of a zoom.
    if (!event.isPrimary) return cancel();
    // On a Mac, a click with Control is a right click.
    if (event.button !== 0 || event.ctrlKey) return;
    const cell = locate(event), touch = event.pointerType !== "mouse";
    press = undefined;
    if (session.isHolding) return session.drop(cell);
    if (cell === undefined || !board.contains(event.target as Node)) return;
    if (session.state.get().peeking) return session.togglePeek();
    press = { cell, x: event.clientX, y: event.clientY, touch };
    if (!touch) session.pick(cell);
  }, { signal });

  addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    locate(event);
    if (!press || press.dragged) return;
    press.dragged = Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_PIXELS;
    if (press.dragged && press.touch) session.pick(press.cell);
  }, { signal });

  addEventListener("pointerup", (event) => {
    if (!press) return;
    const { cell, touch, dragged } = press;
    press = undefined;
    if (dragged) session.drop(locate(event));
    else if (touch && turns) session.turn(cell);
    else if (touch) session.pick(cell);
  }, { signal });

  addEventListener("pointercancel", cancel, { signal });

  addEventListener("contextmenu", (event) => {
    if (!session.isHolding && !board.contains(event.target as Node)) return;
    event.preventDefault();
    // A long touch also asks for the menu.
    if (!press?.touch) session.turn(locate(event));
  }, { signal });
}

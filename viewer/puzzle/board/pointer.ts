// Mouse: a click picks up, a second click or the end of a drag drops, and a right click turns.
// Touch: a drag moves, a tap turns, and a long press takes one piece out of its group.

import { pointIn } from "../../shared/canvas/gestures.ts";
import type { Controller } from "./controller.ts";
import type { BoardView } from "./stage.tsx";

/** A press that wanders further than this many CSS pixels is a drag. */
const DRAG_PIXELS = 8;
const LONG_PRESS_MS = 500;
/** A held piece this many CSS pixels from the window's edge pans the board, faster as it nears. */
const EDGE_PIXELS = 44;
const PAN_PIXELS_A_MS = 0.7;

interface Press {
  readonly cell: number;
  readonly start: PointerEvent;
  readonly isTouch: boolean;
  /** Whether a tap had picked something up already, which stays in hand through a pinch. */
  readonly wasHolding: boolean;
  /** Whether letting go drops what is in hand. */
  isCarrying: boolean;
}

/** Whether a press pans the board: one beside it, or with the middle button. */
export function isPanPress({ button, target }: PointerEvent): boolean {
  return button === 1 || (button === 0 && !(target as Element).closest(".puzzle-board"));
}

/** How hard a point in a window of this `length` pushes the board along, from -1 to 1. */
function edgePush(at: number, length: number): number {
  const depth = (distance: number): number => Math.min(Math.max(1 - distance / EDGE_PIXELS, 0), 1);
  return depth(at) - depth(length - at);
}

/** Turns pointer events on and around a board into a controller's actions. */
export function followPointer(
  { zoom, aspect }: BoardView,
  controller: Controller,
  signal: AbortSignal,
): void {
  const window = zoom.ref.current!;
  let press: Press | undefined;
  /** The last move of the pointer that carries the hand. */
  let carrier: PointerEvent | undefined;
  let isPanning = false;

  function locate(event: MouseEvent): number | undefined {
    const { rows, columns } = controller.position.get().board;
    const point = zoom.pointAt(event);
    const x = point.x;
    const y = point.y / aspect;
    const seen = pointIn(window, event);
    const isInside = x >= 0 && x < columns && y >= 0 && y < rows &&
      seen.x >= 0 && seen.x < window.clientWidth && seen.y >= 0 && seen.y < window.clientHeight;
    const cell = isInside ? Math.floor(y) * columns + Math.floor(x) : undefined;
    controller.aim.set({ x, y, cell });
    return cell;
  }

  async function panWhileNearEdge(): Promise<void> {
    isPanning = true;
    let last = await new Promise(requestAnimationFrame);
    while (carrier && controller.isHolding && !signal.aborted) {
      const { x, y } = pointIn(window, carrier);
      const pushX = edgePush(x, window.clientWidth);
      const pushY = edgePush(y, window.clientHeight);
      if (pushX === 0 && pushY === 0) break;
      locate(carrier);
      const now = await new Promise(requestAnimationFrame);
      const pixels = PAN_PIXELS_A_MS * Math.min(now - last, 50);
      zoom.panBy(pushX * pixels, pushY * pixels);
      last = now;
    }
    isPanning = false;
  }

  function takeAloneIfStill(pressed: Press): void {
    if (press !== pressed || pressed.isCarrying) return;
    pressed.isCarrying = true;
    controller.pick(pressed.cell, { alone: true });
  }

  function cancel(): void {
    if (press?.isCarrying && !press.wasHolding) controller.drop();
    press = undefined;
  }

  addEventListener("pointerdown", (event) => {
    // A second finger is the start of a zoom.
    if (!event.isPrimary) return cancel();
    // On a Mac, a click with Control is a right click.
    if (event.button !== 0 || event.ctrlKey) return;
    const target = event.target as Element;
    press = carrier = undefined;
    if (target.closest("[data-keeps-hand]")) return;
    const cell = locate(event);
    const isTouch = event.pointerType !== "mouse";
    const wasHolding = controller.isHolding;
    const isOnBoard = cell !== undefined && target.closest("[role=grid]");
    if (wasHolding && !(isTouch && isOnBoard)) return controller.drop(cell, { keepsMisfit: true });
    if (!isOnBoard) return;
    press = { cell, start: event, isTouch, wasHolding, isCarrying: wasHolding };
    if (isTouch) setTimeout(takeAloneIfStill, LONG_PRESS_MS, press);
    else controller.pick(cell, { alone: event.shiftKey || event.altKey });
  }, { signal });

  addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    locate(event);
    if (press && !press.isCarrying) {
      const { clientX, clientY } = press.start;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) <= DRAG_PIXELS) return;
      press.isCarrying = true;
      if (press.isTouch) controller.pick(press.cell);
    }
    carrier = event;
    if (controller.isHolding && !isPanning) panWhileNearEdge();
  }, { signal });

  addEventListener("pointerup", (event) => {
    if (!press) return;
    const { cell, isTouch, wasHolding, isCarrying } = press;
    press = carrier = undefined;
    if (isCarrying) controller.drop(locate(event), { keepsMisfit: wasHolding });
    else if (isTouch && controller.position.get().game.turns) controller.turn(cell, 1);
    else if (isTouch) controller.pick(cell);
  }, { signal });

  addEventListener("pointercancel", cancel, { signal });
  // The keyboard takes the hand over.
  addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && (carrier = undefined), {
    signal,
  });

  addEventListener("contextmenu", (event) => {
    if (!controller.isHolding && !(event.target as Element).closest("[role=grid]")) return;
    event.preventDefault();
    // A long touch also asks for the menu.
    if (!press?.isTouch) controller.turn(locate(event), event.shiftKey || event.altKey ? -1 : 1);
  }, { signal });
}

// Turns the wheel, a drag and a pinch on an element into zooming and panning.

import type { Point } from "./camera.ts";

/** What the gestures act on. Points are in CSS pixels from the element's corner. */
export interface GestureTarget {
  /** Zooms by `factor`, and carries what is at `from` to `to`. */
  move(change: { factor: number; from: Point; to: Point }): void;
  /** Whether this turn of the wheel zooms, or is left to scroll the page. */
  zoomsOn(event: WheelEvent): boolean;
  /** Whether a drag that starts with this press pans. Two fingers always do. */
  pansOn(event: PointerEvent): boolean;
  /** Told when a second finger comes down. */
  onPinch(): void;
}

/** How far a pointer may stray, in pixels, and still click. */
const CLICK_SLACK = 5;
/** The pixels of scrolling that double the scale. A trackpad's pinch comes in smaller amounts. */
const WHEEL_DOUBLING = 300, PINCH_DOUBLING = 70;
/** The most that one event counts for, which is also a notch of a wheel that scrolls by lines. */
const WHEEL_NOTCH = 100;

/** Where a pointer is, from the corner of `element`. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left - element.clientLeft, y: clientY - top - element.clientTop };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function wheelFactor({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? Math.abs(deltaY) : WHEEL_NOTCH;
  const isPinch = ctrlKey && pixels < WHEEL_NOTCH / 2;
  const doublings = Math.min(pixels, WHEEL_NOTCH) / (isPinch ? PINCH_DOUBLING : WHEEL_DOUBLING);
  return 2 ** (-Math.sign(deltaY) * doublings);
}

/** Listens for gestures on `element`, until `signal` aborts. A drag that panned is no click. */
export function listenForGestures(
  element: HTMLElement,
  target: GestureTarget,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let pans = false;
  let hasMoved = false;

  function press(event: PointerEvent): void {
    if (event.isPrimary) {
      pointers.clear();
      pans = target.pansOn(event);
      hasMoved = false;
    }
    if (pointers.size < 2) pointers.set(event.pointerId, pointIn(element, event));
    if (event.isPrimary) return;
    pans = hasMoved = true;
    target.onPinch();
  }

  function drag(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointIn(element, event);
    if (pans && !hasMoved && distance(from, to) < CLICK_SLACK) return;
    pointers.set(event.pointerId, to);
    if (!pans) return;
    hasMoved = true;
    const other = [...pointers.values()].find((point) => point !== to);
    if (!other) return target.move({ factor: 1, from, to });
    const factor = distance(to, other) / distance(from, other) || 1;
    target.move({ factor, from: midpoint(from, other), to: midpoint(to, other) });
  }

  function turnWheel(event: WheelEvent): void {
    if (!target.zoomsOn(event)) return;
    event.preventDefault();
    const point = pointIn(element, event);
    target.move({ factor: wheelFactor(event), from: point, to: point });
  }

  const release = ({ pointerId }: PointerEvent): boolean => pointers.delete(pointerId);
  const first = { signal, capture: true };
  element.addEventListener("pointerdown", press, first);
  element.addEventListener("wheel", turnWheel, { signal, passive: false });
  element.addEventListener("click", (event) => {
    if (hasMoved && event.detail > 0) event.stopPropagation();
  }, first);
  addEventListener("pointermove", drag, first);
  addEventListener("pointerup", release, first);
  addEventListener("pointercancel", release, first);
}

// Zooming and panning a board, and not the page, by wheel, drag, pinch and keys.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  boardPointAt,
  bounded,
  type Camera,
  type Extent,
  fittingScale,
  moved,
  type Point,
} from "./camera.ts";
import { listenForGestures, pointIn } from "./gestures.ts";

/** How a board is zoomed. */
export interface ZoomOptions {
  /** The most CSS pixels that a unit of the board may take. */
  readonly largest: number;
  /** Whether it has the screen. If not, wheel and swipe scroll the page until it is zoomed in. */
  readonly fillsScreen?: boolean;
  /** Whether a drag that starts with this press pans. The default is that every one does. */
  readonly pansOn?: (event: PointerEvent) => boolean;
  /** Told when a second finger comes down, so that what the first began can be dropped. */
  readonly onPinch?: () => void;
}

/** A board's camera, and ways to move it. The functions may be kept from an earlier render. */
export interface Zoom {
  /** For the element that is the window onto the board. */
  readonly ref: RefObject<HTMLDivElement | null>;
  /** For that element's `touch-action`, unless a finger is to do something other than scroll. */
  readonly touchAction: "none" | "pan-y";
  readonly camera: Camera;
  readonly window: Extent;
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;
  /** Zooms about a place on the board, or else about the middle of the window. */
  zoomBy(factor: number, about?: Point): void;
  /** Moves the board by so many CSS pixels. */
  panBy(x: number, y: number): void;
  /** Brings a place on the board to the middle. */
  centreOn(point: Point): void;
  /** Does so only if that place, with a unit of room around it, is out of view. */
  reveal(point: Point): void;
  /** The place on the board under a pointer. It may be outside the board. */
  pointAt(event: MouseEvent): Point;
  /** Acts on +, -, 0 and Shift with an arrow. Returns whether the key was one of those. */
  handleKey(event: KeyboardEvent): boolean;
}

/** The factor of one press of a key or a button. */
export const ZOOM_STEP = 1.5;

/** Below any scale, so that the whole board shows in a window of any size. */
const WHOLE_BOARD: Camera = { scale: 0, x: 0, y: 0 };
const ZOOM_KEYS: Record<string, number> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  0: 0,
};
const PAN_KEYS: Record<string, readonly [x: number, y: number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const PAN_PIXELS = 80;

/** A hook: the camera for a board of this size. A board of another size is shown whole. */
export function useZoom(board: Extent, options: ZoomOptions): Zoom {
  const ref = useRef<HTMLDivElement>(null);
  const [window, setWindow] = useState<Extent>({ width: 0, height: 0 });
  const [wanted, setWanted] = useState(WHOLE_BOARD);
  const bounds = { board, window, largest: options.largest };
  const camera = bounded(wanted, bounds);
  const canZoomOut = camera.scale > fittingScale(bounds);
  // Several events may come between two renders, and each goes on from the last.
  const latest = useRef({ camera, bounds, options, canZoomOut });
  latest.current = { camera, bounds, options, canZoomOut };

  function move(change: { factor: number; from: Point; to: Point }): void {
    const { camera, bounds } = latest.current;
    const next = latest.current.camera = moved(camera, change, bounds);
    setWanted(next.scale > fittingScale(bounds) ? next : WHOLE_BOARD);
  }

  function middle(): Point {
    const { width, height } = latest.current.bounds.window;
    return { x: width / 2, y: height / 2 };
  }

  function windowPointOf(point: Point): Point {
    const { scale, x, y } = latest.current.camera;
    return { x: x + point.x * scale, y: y + point.y * scale };
  }

  function zoomBy(factor: number, about?: Point): void {
    const point = about ? windowPointOf(about) : middle();
    move({ factor, from: point, to: point });
  }

  function panBy(x: number, y: number): void {
    move({ factor: 1, from: { x: 0, y: 0 }, to: { x, y } });
  }

  function centreOn(point: Point): void {
    move({ factor: 1, from: windowPointOf(point), to: middle() });
  }

  function reveal(point: Point): void {
    const { x, y } = windowPointOf(point);
    const centre = middle();
    const room = Math.min(centre.x - Math.abs(x - centre.x), centre.y - Math.abs(y - centre.y));
    if (room < latest.current.camera.scale) centreOn(point);
  }

  function handleKey(event: KeyboardEvent): boolean {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey) return false;
    if (key in ZOOM_KEYS) zoomBy(ZOOM_KEYS[key]);
    else if (shiftKey && key in PAN_KEYS) {
      panBy(PAN_KEYS[key][0] * PAN_PIXELS, PAN_KEYS[key][1] * PAN_PIXELS);
    } else return false;
    event.preventDefault();
    return true;
  }

  useLayoutEffect(() => setWanted(WHOLE_BOARD), [board.width, board.height]);

  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = (): void =>
      setWindow({ width: element.clientWidth, height: element.clientHeight });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    const listening = new AbortController();
    listenForGestures(element, {
      move,
      zoomsOn: ({ ctrlKey }) =>
        ctrlKey || latest.current.options.fillsScreen || latest.current.canZoomOut,
      pansOn: (event) => latest.current.options.pansOn?.(event) ?? true,
      onPinch: () => latest.current.options.onPinch?.(),
    }, listening.signal);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);

  return {
    ref,
    touchAction: options.fillsScreen || canZoomOut ? "none" : "pan-y",
    camera,
    window,
    canZoomIn: camera.scale < options.largest,
    canZoomOut,
    zoomBy,
    panBy,
    centreOn,
    reveal,
    pointAt: (event) => boardPointAt(latest.current.camera, pointIn(ref.current!, event)),
    handleKey,
  };
}

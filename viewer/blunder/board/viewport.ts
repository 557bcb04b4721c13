// The board scrolls natively, over a canvas that stays in place and draws only what is in view.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../../lib/blunder/map/edit.ts";
import type { Position } from "../../../lib/blunder/map/map.ts";
import type { Camera } from "./tile_layer.ts";

/** The sizes of a cell, in CSS pixels, that zooming stays between. */
const SMALLEST_CELL = 3, LARGEST_CELL = 72;

type Extent = { width: string; height: string };

function extent(width: number, height: number): Extent {
  return { width: `${width}px`, height: `${height}px` };
}

interface Viewport {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly camera: Camera;
  /** The CSS sizes of the whole map, and of the window onto it. */
  readonly content: Extent;
  readonly window: Extent;
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;
  zoomBy(factor: number): void;
  /** Notes a change of scroll or size. */
  measure(): void;
  /** The cell under a pointer, which may be outside the map. */
  cellUnder(event: MouseEvent): Position;
  /** Scrolls a cell to the middle, unless it is in view. */
  reveal(position: Position): void;
}

/** A hook: the camera for a map of this size. */
export function useViewport({ rows, columns }: Size): Viewport {
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0, left: 0, top: 0, outer: [0, 0] });
  const [zoom, setZoom] = useState(1);
  const scale = devicePixelRatio;

  function measure(): void {
    const { clientWidth, clientHeight, scrollLeft, scrollTop, offsetWidth, offsetHeight } = ref
      .current!;
    // Cells are fitted to the size with scrollbars, or their coming would change the fit.
    const outer = [offsetWidth, offsetHeight];
    setBox({ width: clientWidth, height: clientHeight, left: scrollLeft, top: scrollTop, outer });
  }
  useLayoutEffect(() => {
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => setZoom(1), [rows, columns]);

  const fit = Math.max(SMALLEST_CELL, Math.min(box.outer[0] / columns, box.outer[1] / rows));
  const cell = Math.max(1, Math.floor(Math.min(fit * zoom, LARGEST_CELL) * scale));
  const side = cell / scale;
  const x = Math.round((Math.max(0, box.width - columns * side) / 2 - box.left) * scale);
  const y = Math.round((Math.max(0, box.height - rows * side) / 2 - box.top) * scale);

  return {
    ref,
    camera: { cell, x, y },
    content: extent(columns * side, rows * side),
    window: extent(box.width, box.height),
    canZoomIn: fit * zoom < LARGEST_CELL / 2,
    canZoomOut: zoom > 1,
    zoomBy: (factor) => setZoom(zoom * factor),
    measure,
    cellUnder({ clientX, clientY }): Position {
      const { left, top } = ref.current!.getBoundingClientRect();
      return {
        row: Math.floor(((clientY - top) * scale - y) / cell),
        column: Math.floor(((clientX - left) * scale - x) / cell),
      };
    },
    reveal({ row, column }): void {
      const element = ref.current!;
      const within = (start: number, size: number, at: number): number =>
        at >= start && at + side <= start + size ? start : at + (side - size) / 2;
      const left = within(element.scrollLeft, element.clientWidth, column * side);
      const top = within(element.scrollTop, element.clientHeight, row * side);
      if (left !== element.scrollLeft || top !== element.scrollTop) element.scrollTo(left, top);
    },
  };
}

// What is in hand is drawn once, on a canvas of its own that the browser moves and turns.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { landingSpot } from "../../../lib/puzzle/game/move.ts";
import type { Point } from "../../shared/canvas/camera.ts";
import type { Scene } from "./piece_layer.ts";
import type { BoardView } from "./stage.tsx";
import { drawTile, tileOn } from "./tiles.ts";

/** One piece in hand grows to about this many CSS pixels, to show from under a finger. */
const SMALLEST_HELD = 64;
const SHADOW_PIXELS = 14;
/** The longest side of a canvas that every phone allows. */
const LONGEST_CANVAS = 4000;

/** The pieces in a scene's hand, with the middle of the held one `at` a point in cells. */
export function HeldPieces(
  { view, scene, at }: { view: BoardView; scene: Scene; at: Point },
): JSX.Element {
  const { camera, aspect, pieces } = view;
  const { board } = scene;
  const { cells, from, turns } = scene.hand!;
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = cells.length > 1
    ? camera.scale
    : Math.max(camera.scale * 1.06, SMALLEST_HELD / Math.max(aspect, 1));
  const height = width * aspect;

  /** Each piece's row and column from the held one, and the rectangle around them all. */
  const { spots, top, left, rows, columns } = useMemo(() => {
    const spots = cells.map((cell) => landingSpot(board, cell, { from, to: 0, turns: 0 }));
    const top = Math.min(...spots.map(({ row }) => row));
    const left = Math.min(...spots.map(({ column }) => column));
    const rows = Math.max(...spots.map(({ row }) => row)) - top + 1;
    const columns = Math.max(...spots.map(({ column }) => column)) - left + 1;
    return { spots, top, left, rows, columns };
  }, [cells]);
  const size = {
    width: columns * width + 2 * SHADOW_PIXELS,
    height: rows * height + 2 * SHADOW_PIXELS,
  };

  useLayoutEffect(() => {
    const density = Math.min(devicePixelRatio, LONGEST_CANVAS / Math.max(size.width, size.height));
    canvas.current!.width = size.width * density;
    canvas.current!.height = size.height * density;
    const context = canvas.current!.getContext("2d")!;
    const pixel = (offset: number): number => Math.round((SHADOW_PIXELS + offset) * density);
    const boxes = spots.map(({ row, column }) => {
      const x = pixel((column - left) * width);
      const y = pixel((row - top) * height);
      const right = pixel((column - left + 1) * width);
      const bottom = pixel((row - top + 1) * height);
      return { x, y, width: right - x, height: bottom - y };
    });
    for (const box of boxes) context.rect(box.x + 2, box.y + 2, box.width - 4, box.height - 4);
    context.shadowColor = "#000";
    context.shadowBlur = SHADOW_PIXELS * density;
    context.fill();
    context.shadowColor = "transparent";

    const held = new Set(cells);
    cells.forEach((cell, i) => {
      const tile = tileOn(board, cell, (other) => held.has(other));
      // One piece's turns in hand are on the board already, and the canvas is turned by them too.
      const turned = cells.length > 1 ? tile : { ...tile, turns: (tile.turns - turns) & 3 };
      drawTile(context, { tile: turned, pieces }, boxes[i]);
    });
  }, [cells, width, pieces]);

  const gripX = SHADOW_PIXELS + (0.5 - left) * width;
  const gripY = SHADOW_PIXELS + (0.5 - top) * height;
  const x = Math.round(camera.x + at.x * camera.scale - gripX);
  const y = Math.round(camera.y + at.y * aspect * camera.scale - gripY);
  return (
    <canvas
      ref={canvas}
      class="puzzle-held"
      aria-hidden="true"
      style={{
        width: `${size.width}px`,
        height: `${size.height}px`,
        transformOrigin: `${gripX}px ${gripY}px`,
        translate: `${x}px ${y}px`,
        rotate: `${turns * 90}deg`,
      }}
    />
  );
}

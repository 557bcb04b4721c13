// The window onto a board, which zooms and pans.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Grid } from "../../../lib/puzzle/board.ts";
import type { Point } from "../../shared/canvas/camera.ts";
import { useZoom, type Zoom, type ZoomOptions } from "../../shared/canvas/zoom.ts";
import { isTyping, useListeners } from "../listen.ts";
import { HeldPieces } from "./held_pieces.tsx";
import { PieceLayer, type Scene, type View } from "./piece_layer.ts";
import type { Pieces } from "./tiles.ts";

/** The most CSS pixels that zooming gives a piece's shorter side. */
const LARGEST_PIECE = 260;

/** A board's view and its zoom. The zoom's unit is the width of a piece. */
export interface BoardView extends View {
  readonly zoom: Zoom;
  /** The height of a piece, in widths. */
  readonly aspect: number;
}

/** A hook: the view of a board of these pieces, which the zoom's keys move. */
export function useBoardView(
  { rows, columns }: Grid,
  pieces: Pieces,
  options?: Partial<ZoomOptions>,
): BoardView {
  const aspect = pieces.height / pieces.width;
  const zoom = useZoom({ width: columns, height: rows * aspect }, {
    largest: LARGEST_PIECE / Math.min(aspect, 1),
    fillsScreen: true,
    ...options,
  });
  useListeners((signal) =>
    addEventListener("keydown", (event) => isTyping(event) || zoom.handleKey(event), { signal })
  );
  const { camera, window } = zoom;
  return useMemo(
    () => ({ pieces, camera, window, zoom, aspect }),
    [pieces, camera.x, camera.y, camera.scale, window],
  );
}

interface Props {
  view: BoardView;
  scene: Scene;
  /** Where the held piece's middle is, in cells. */
  handAt?: Point;
}

/** A scene's pieces, but for those in hand. */
export function PieceCanvas({ view, scene, handAt }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const layer = useRef<PieceLayer | undefined>(undefined);
  useLayoutEffect(() => {
    layer.current ??= new PieceLayer(canvas.current!, scene);
    layer.current.show(scene, view);
  }, [view, scene.board, scene.groups, scene.hand, scene.displaced, scene.lit]);
  if (layer.current && handAt && scene.hand) layer.current.handAt = handAt;
  return <canvas ref={canvas} class="puzzle-pieces" aria-hidden="true" />;
}

/** A board in its window. The children lie over the board, and `cover` over the window. */
export function Stage(
  { view, scene, handAt, cover, children }:
    & Props
    & { cover?: ComponentChildren; children?: ComponentChildren },
): JSX.Element {
  const { camera, aspect, zoom } = view;
  const { rows, columns } = scene.board;
  const style = {
    translate: `${camera.x}px ${camera.y}px`,
    width: `${columns * camera.scale}px`,
    height: `${rows * aspect * camera.scale}px`,
  };
  return (
    <div class="puzzle-stage">
      <div class="puzzle-window" ref={zoom.ref}>
        <div class="puzzle-tray" style={style} />
        <PieceCanvas view={view} scene={scene} handAt={handAt} />
        <div class="puzzle-board" style={style}>{children}</div>
        {cover}
      </div>
      {scene.hand && handAt && <HeldPieces view={view} scene={scene} at={handAt} />}
    </div>
  );
}

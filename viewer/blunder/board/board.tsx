import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { paintLine } from "../../../lib/blunder/map/edit.ts";
import { describePosition } from "../../../lib/blunder/explain/explain.ts";
import {
  contains,
  indexOf,
  type Position,
  type Tile,
  TILES,
} from "../../../lib/blunder/map/map.ts";
import { announce, toast } from "../../shared/announce.tsx";
import { Button } from "../../shared/controls/button.tsx";
import { Canvas } from "../../shared/canvas/canvas.tsx";
import { currentDraft, setMap } from "../map/edited_map.ts";
import { drawScene, type Scene } from "./scene.ts";
import { TileLayer } from "./tile_layer.ts";
import { brush, TILE_NAMES } from "./brushes.tsx";
import { useViewport } from "./viewport.ts";

const ARROW_KEYS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  ArrowDown: [1, 0],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
};
const BLANK_KEYS = [".", "Delete", "Backspace"];
const RIGHT_BUTTON = 2;

/** One drag of a brush, which is one step of undo. */
interface Stroke {
  readonly tile: Tile;
  last: Position;
}

function paint(
  tile: Tile,
  from: Position,
  { to = from, gesture }: { to?: Position; gesture?: Stroke } = {},
): void {
  const { map, readable } = currentDraft();
  if (readable) setMap(paintLine(map, { tile, from, to }), gesture);
  else toast("The text cannot be read, so painting would replace it. Mend it first, or undo.");
}

function describeCell(position: Position): string {
  const { map } = currentDraft();
  return `${describePosition(position)}: ${TILE_NAMES[map.tiles[indexOf(map, position)] as Tile]}`;
}

/** The city: it draws a scene, and turns pointer and keys into painting or inspecting. */
export function Board(
  { scene, onInspect }: { scene: Scene; onInspect: (position: Position) => void },
): JSX.Element {
  const { map, moment } = scene;
  const tile = brush.use();
  const viewport = useViewport(map);
  const [layer] = useState(() => new TileLayer());
  const [pointed, setPointed] = useState<Position>();
  const cursor = pointed && contains(map, pointed) ? pointed : undefined;
  const stroke = useRef<Stroke | undefined>(undefined);

  // The view follows the robot, but never moves from under a brush.
  useLayoutEffect(() => {
    if (moment && !(tile && cursor)) viewport.reveal(moment.pose);
  }, [moment?.move, viewport.camera.cell]);

  function press(event: PointerEvent): void {
    const position = viewport.cellUnder(event);
    if (!tile || !event.isPrimary || !contains(map, position)) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    stroke.current = { tile: event.button === RIGHT_BUTTON ? " " : tile, last: position };
    paint(stroke.current.tile, position, { gesture: stroke.current });
  }

  function drag(event: PointerEvent): void {
    const to = viewport.cellUnder(event), gesture = stroke.current;
    if (to.row !== pointed?.row || to.column !== pointed.column) setPointed(to);
    if (!gesture || !event.isPrimary || !currentDraft().readable) return;
    // There is one start, one booth and one pair of teleporters: dragging would only erase.
    if (!"@$T".includes(gesture.tile)) paint(gesture.tile, gesture.last, { to, gesture });
    gesture.last = to;
  }

  function type(event: KeyboardEvent): void {
    const { key } = event;
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const at = cursor ?? moment?.pose ?? { row: 0, column: 0 };
    const [down, across] = ARROW_KEYS[key] ?? [0, 0];
    const next = { row: at.row + down, column: at.column + across };
    const uses = key === " " || key === "Enter";
    const typed = BLANK_KEYS.includes(key) ? " " : TILES.find((each) => each === key.toUpperCase());
    const painted = uses ? tile : typed;
    if (!uses && !painted && !(key in ARROW_KEYS)) return;
    event.preventDefault();
    if (!contains(map, next)) return;
    setPointed(next);
    if (uses && !tile) return onInspect(next);
    if (painted) paint(painted, next);
    viewport.reveal(next);
    announce(describeCell(next));
  }

  const { content, window, camera } = viewport;
  return (
    <>
      <div
        ref={viewport.ref}
        class={`blunder-board ${tile ? "painting" : ""}`}
        style={{ aspectRatio: Math.min(2.5, Math.max(1, map.columns / map.rows)) }}
        role="application"
        tabIndex={0}
        aria-label={`The map, ${map.rows} rows by ${map.columns} columns`}
        aria-describedby="blunder-help"
        onScroll={viewport.measure}
        onKeyDown={type}
        onBlur={() => setPointed(undefined)}
      >
        <div style={{ ...content, minWidth: "100%", minHeight: "100%" }}>
          <Canvas
            style={window}
            paint={(context, surface) =>
              drawScene(context, { ...scene, cursor }, { view: { ...surface, ...camera }, layer })}
            onPointerDown={press}
            onPointerMove={drag}
            onLostPointerCapture={() => stroke.current = undefined}
            onPointerLeave={() => setPointed(undefined)}
            onContextMenu={(event) => tile && event.preventDefault()}
            onClick={(event) => {
              const position = viewport.cellUnder(event);
              if (!tile && contains(map, position)) onInspect(position);
            }}
          />
        </div>
      </div>
      <div class="blunder-caption small muted">
        <span>
          {cursor
            ? describeCell(cursor)
            : tile
            ? `Click or drag to paint: ${TILE_NAMES[tile]}.`
            : "Pick a tile to paint, or a cell to go to."}
        </span>
        {(viewport.canZoomIn || viewport.canZoomOut) && (
          <>
            <Button
              kind="quiet"
              icon="minus"
              label="Zoom out"
              disabled={!viewport.canZoomOut}
              onClick={() => viewport.zoomBy(0.5)}
            />
            <Button
              kind="quiet"
              icon="plus"
              label="Zoom in"
              disabled={!viewport.canZoomIn}
              onClick={() => viewport.zoomBy(2)}
            />
          </>
        )}
      </div>
    </>
  );
}

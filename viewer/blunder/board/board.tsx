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
import { Canvas } from "../../shared/canvas/canvas.tsx";
import { useZoom } from "../../shared/canvas/zoom.ts";
import { ZoomButtons } from "../../shared/canvas/zoom_buttons.tsx";
import { prefersStillness } from "../../shared/theme.ts";
import { cancelGesture, editedMap, setMap } from "../map/edited_map.ts";
import { drawScene, type Scene } from "./scene.ts";
import { TileLayer, viewOf } from "./tile_layer.ts";
import { brush, TILE_NAMES } from "./brushes.tsx";

const ARROW_KEYS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  ArrowDown: [1, 0],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowLeft: [0, -1],
};
const BLANK_KEYS = [".", "Delete", "Backspace"];
const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** In CSS pixels. */
const LARGEST_CELL = 72;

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
  const { map, readable } = editedMap();
  if (readable) setMap(paintLine(map, { tile, from, to }), gesture);
  else toast("The text cannot be read, so painting would replace it. Mend it first, or undo.");
}

function describeCell(position: Position): string {
  const { map } = editedMap();
  return `${describePosition(position)}: ${TILE_NAMES[map.tiles[indexOf(map, position)] as Tile]}`;
}

/** Brings the board, which is at the top of the page, into view. */
export function scrollToBoard(): void {
  scrollTo({ top: 0, behavior: prefersStillness() ? "auto" : "smooth" });
}

/** The city: it draws a scene, and turns pointer and keys into painting or inspecting. */
export function Board(
  { scene, onInspect }: { scene: Scene; onInspect: (position: Position) => void },
): JSX.Element {
  const { map, moment } = scene;
  const tile = brush.use();
  const [layer] = useState(() => new TileLayer());
  const [pointed, setPointed] = useState<Position>();
  const cursor = pointed && contains(map, pointed) ? pointed : undefined;
  const stroke = useRef<Stroke | undefined>(undefined);
  const zoom = useZoom({ width: map.columns, height: map.rows }, {
    largest: LARGEST_CELL,
    pansOn: ({ button }) => !tile || button === MIDDLE_BUTTON,
    // Two fingers move the map, so the first of them was not meant to paint.
    onPinch(): void {
      if (stroke.current) cancelGesture(stroke.current);
      stroke.current = undefined;
    },
  });

  function cellUnder(event: MouseEvent): Position {
    const { x, y } = zoom.pointAt(event);
    return { row: Math.floor(y), column: Math.floor(x) };
  }

  function reveal({ row, column }: Position): void {
    zoom.reveal({ x: column + 0.5, y: row + 0.5 });
  }

  // The view follows the robot, but never moves from under a brush.
  useLayoutEffect(() => {
    if (moment && !(tile && cursor)) reveal(moment.pose);
  }, [moment?.move]);

  function press(event: PointerEvent): void {
    const position = cellUnder(event);
    if (!tile || !event.isPrimary || event.button === MIDDLE_BUTTON || !contains(map, position)) {
      return;
    }
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    stroke.current = { tile: event.button === RIGHT_BUTTON ? " " : tile, last: position };
    paint(stroke.current.tile, position, { gesture: stroke.current });
  }

  function drag(event: PointerEvent): void {
    const to = cellUnder(event);
    const gesture = stroke.current;
    if (to.row !== pointed?.row || to.column !== pointed.column) setPointed(to);
    if (!gesture || !event.isPrimary || !editedMap().readable) return;
    // There is one start, one booth and one pair of teleporters: dragging would only erase.
    if (!"@$T".includes(gesture.tile)) paint(gesture.tile, gesture.last, { to, gesture });
    gesture.last = to;
  }

  function type(event: KeyboardEvent): void {
    const { key } = event;
    if (zoom.handleKey(event) || event.metaKey || (event.ctrlKey && !event.altKey)) return;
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
    reveal(next);
    announce(describeCell(next));
  }

  let hint = "Pick a tile to paint, or a cell to go to.";
  if (tile) hint = `Click or drag to paint: ${TILE_NAMES[tile]}.`;
  return (
    <>
      <div
        ref={zoom.ref}
        class={`blunder-board ${tile ? "painting" : ""}`}
        style={{
          aspectRatio: Math.min(2.5, Math.max(1, map.columns / map.rows)),
          touchAction: tile ? "none" : zoom.touchAction,
        }}
        role="application"
        tabIndex={0}
        aria-label={`The map, ${map.rows} rows by ${map.columns} columns`}
        aria-describedby="blunder-help"
        onKeyDown={type}
        onBlur={() => setPointed(undefined)}
      >
        <Canvas
          paint={(context, surface) =>
            drawScene(context, { ...scene, cursor }, { view: viewOf(zoom.camera, surface), layer })}
          onPointerDown={press}
          onPointerMove={drag}
          onLostPointerCapture={() => stroke.current = undefined}
          onPointerLeave={() => setPointed(undefined)}
          onContextMenu={(event) => tile && event.preventDefault()}
          onClick={(event) => {
            const position = cellUnder(event);
            if (!tile && contains(map, position)) onInspect(position);
          }}
        />
      </div>
      <div class="blunder-caption small muted">
        <span>
          {cursor ? describeCell(cursor) : hint}
          {tile && zoom.canZoomOut && <span class="touch-only">Two fingers move the map.</span>}
        </span>
        {(zoom.canZoomIn || zoom.canZoomOut) && <ZoomButtons zoom={zoom} />}
      </div>
    </>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { STEP_OFFSETS } from "../../../lib/survivor/scenario/route.ts";
import { boardPointAt } from "../../shared/canvas/camera.ts";
import { Canvas, type Painter } from "../../shared/canvas/canvas.tsx";
import type { Zoom } from "../../shared/canvas/zoom.ts";
import { BoardPainter, type Moment } from "./board_painter.ts";
import { centreOf } from "./cells.ts";
import { nearestAnimal, type Search } from "./pick.ts";
import type { Scene } from "./scene.ts";

const ARROW_KEYS = new Map([
  ["ArrowUp", STEP_OFFSETS.N],
  ["ArrowRight", STEP_OFFSETS.E],
  ["ArrowDown", STEP_OFFSETS.S],
  ["ArrowLeft", STEP_OFFSETS.W],
]);
/** How far a click may miss an animal, in CSS pixels. */
const CLICK_REACH = 20;
/** A longer board than this lies in a window of this shape, so that there is room to zoom. */
const LONGEST_WINDOW = 2.5;

interface Props {
  scene: Scene;
  moment: Moment;
  zoom: Zoom;
  /** Told of the animal to follow, or that none is to be. */
  onFollow: (animal: number | undefined) => void;
}

/** The board, as large as fits. A click or an arrow key picks an animal to follow. */
export function Board({ scene, moment, zoom, onFollow }: Props): JSX.Element {
  const { frame, time, fightTurns } = moment;
  const { camera, window } = zoom;
  const painter = useMemo(() => new BoardPainter(scene), [scene]);
  const paint = useMemo<Painter>(() => (context, surface) => {
    const { scale } = surface;
    const inPixels = { x: camera.x * scale, y: camera.y * scale, scale: camera.scale * scale };
    painter.paint(context, { surface, camera: inPixels }, moment);
  }, [painter, frame, time, fightTurns, camera.x, camera.y, camera.scale]);

  const followedCell = frame?.followed?.trail.at(-1);
  useLayoutEffect(() => {
    if (followedCell !== undefined) zoom.reveal(centreOf(followedCell, scene));
  }, [followedCell, camera.scale]);

  function nearest(search: Omit<Search, "board">): number | undefined {
    return frame && nearestAnimal(frame, { board: scene, ...search });
  }

  function click(event: MouseEvent): void {
    const within = Math.max(0.75, CLICK_REACH / camera.scale);
    onFollow(nearest({ from: zoom.pointAt(event), within }));
  }

  function type(event: KeyboardEvent): void {
    if (zoom.handleKey(event) || event.altKey || event.metaKey) return;
    if (event.key === "Escape") return onFollow(undefined);
    const toward = ARROW_KEYS.get(event.key);
    if (!toward) return;
    event.preventDefault();
    const animal = followedCell === undefined
      ? nearest({ from: boardPointAt(camera, { x: window.width / 2, y: window.height / 2 }) })
      : nearest({ from: centreOf(followedCell, scene), toward });
    if (animal !== undefined) onFollow(animal);
  }

  const shape = Math.min(LONGEST_WINDOW, Math.max(1 / LONGEST_WINDOW, scene.width / scene.height));
  return (
    <div
      ref={zoom.ref}
      class="lab-board"
      style={{ "--shape": shape, touchAction: zoom.touchAction }}
      role="application"
      tabIndex={0}
      aria-label="Animals to follow"
      aria-description="Arrow keys follow the next animal that way, and Escape stops. Plus and minus zoom, and Shift with an arrow pans."
      onKeyDown={type}
      onClick={click}
    >
      <Canvas
        paint={paint}
        label={`The board, ${scene.width} by ${scene.height}. The legend counts its animals.`}
      />
    </div>
  );
}

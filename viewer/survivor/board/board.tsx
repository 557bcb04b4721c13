import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Canvas, type Painter } from "../../shared/canvas/canvas.tsx";
import { BoardPainter, type Scene } from "./board_painter.ts";
import type { Frame } from "../replay/replay.ts";

interface Props {
  scene: Scene;
  frame: Frame | undefined;
  /** In turns; see `BoardPainter.paint`. */
  time: number;
  linger: number;
}

/** The board, as large as fits. */
export function Board({ scene, frame, time, linger }: Props): JSX.Element {
  const cache = useMemo<{ key?: string; painter?: BoardPainter }>(() => ({}), [
    JSON.stringify(scene),
  ]);
  const paint = useMemo<Painter>(() => (context, surface) => {
    const key = JSON.stringify(surface);
    if (cache.key !== key) Object.assign(cache, { key, painter: new BoardPainter(scene, surface) });
    cache.painter!.paint(context, { frame, time, linger });
  }, [cache, frame, time, linger]);

  return (
    <Canvas
      class="lab-board"
      style={{ "--shape": scene.width / scene.height }}
      paint={paint}
      label={`The board, ${scene.width} by ${scene.height}. The legend counts its animals.`}
    />
  );
}

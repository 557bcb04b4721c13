import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Grid } from "../../lib/puzzle/board.ts";
import type { Picture } from "../../lib/puzzle/image/picture.ts";
import { type Scene, Table } from "./table.ts";

/** The largest board of this shape that the window can show. Its children lie on top of each other. */
export function Stage(
  { grid, children }: { grid: Grid; children: ComponentChildren },
): JSX.Element {
  return (
    <div class="puzzle-stage">
      <div class="puzzle-board" style={{ "--rows": grid.rows, "--columns": grid.columns }}>
        {children}
      </div>
    </div>
  );
}

interface Props {
  picture: Picture;
  scene: Scene;
  /** Is given the table, for a caller that moves the hand. */
  tableRef?: RefObject<Table | undefined>;
}

/** A board's pieces, which glide and turn as the scene changes. Picture and grid must not change. */
export function Pieces({ picture, scene, tableRef }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ownRef = useRef<Table | undefined>(undefined), table = tableRef ?? ownRef;

  useLayoutEffect(() => {
    table.current = new Table(canvas.current!, { picture, grid: scene.board });
    const fit = (): void => table.current!.fit();
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => table.current!.show(scene), [scene.board, scene.held, scene.lit]);

  return (
    <div class="puzzle-pieces" aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}

import type { ComponentChildren, JSX } from "preact";
import type { Grid } from "../../../lib/puzzle/board.ts";
import { Button } from "../../shared/controls/button.tsx";
import { ZoomButtons } from "../../shared/canvas/zoom_buttons.tsx";
import type { Controller } from "../board/controller.ts";
import { FullScreenButton } from "../board/screen.tsx";
import type { BoardView } from "../board/stage.tsx";
import { CutPreview } from "../start/preview.tsx";
import type { OpenDeal } from "./open_deal.ts";

/** The style of a rectangle of cells over the picture. */
function placed({ rows, columns }: Grid, [x, y, width, height]: number[]): Record<string, string> {
  const share = (cells: number, of: number): string => `${100 * cells / of}%`;
  return {
    left: share(x, columns),
    top: share(y, rows),
    width: share(width, columns),
    height: share(height, rows),
  };
}

/** A frame around what belongs on the cell that the player points at. */
function AimFrame(
  { grid, controller }: { grid: Grid; controller: Controller },
): JSX.Element | null {
  const { cell } = controller.aim.use();
  if (cell === undefined) return null;
  return <i style={placed(grid, [cell % grid.columns, Math.floor(cell / grid.columns), 1, 1])} />;
}

interface Props {
  deal: OpenDeal;
  controller: Controller;
  view: BoardView;
  isEnlarged: boolean;
  onEnlarge: () => void;
  /** What goes under its buttons. */
  children: ComponentChildren;
}

/** The picture beside the board. While the board is zoomed it frames what is in view, and pans it. */
export function ReferencePicture(
  { deal, controller, view, isEnlarged, onEnlarge, children }: Props,
): JSX.Element {
  const { setup } = deal.save;
  const { camera, window, zoom } = view;
  const inView = [-camera.x, -camera.y, window.width, window.height].map((n) => n / camera.scale);

  function pan({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    if (buttons !== 1 || !zoom.canZoomOut) return;
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    zoom.centreOn({
      x: (clientX - left) / width * setup.columns,
      y: (clientY - top) / height * setup.rows,
    });
  }

  return (
    <div class="puzzle-reference">
      <div class="puzzle-fit">
        <div
          class={zoom.canZoomOut ? "pans" : ""}
          onPointerDown={pan}
          onPointerMove={pan}
          onClick={() => zoom.canZoomOut || onEnlarge()}
        >
          <CutPreview picture={deal.cropped} grid={setup} />
          {zoom.canZoomOut && <b style={placed(setup, inView)} />}
          <AimFrame grid={setup} controller={controller} />
        </div>
      </div>
      <div class="puzzle-view-buttons" data-keeps-hand>
        <Button
          kind="quiet"
          icon="eye"
          label="Enlarge the picture"
          aria-pressed={isEnlarged}
          onClick={onEnlarge}
        />
        <ZoomButtons zoom={zoom} />
        <FullScreenButton />
      </div>
      {children}
    </div>
  );
}
